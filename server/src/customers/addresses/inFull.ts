import type { PostalAddress } from './schemas';

/** The address with null for each part that was left out. */
export function inFull(address: PostalAddress): Required<PostalAddress> {
  const { address_type = null, address_type_num = null, state = null } = address;
  return { ...address, address_type, address_type_num, state };
}
