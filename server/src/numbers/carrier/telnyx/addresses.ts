import { unitTypes } from '@patchbay/shared-api/rules';
import { matcher } from '../../../core/http/validation';
import { PostalAddress } from '../../../customers/addresses/schemas';
import type { Objection } from '../Carrier';
import { reasonOf, Refusal } from './failures';
import { shapes, type Suggested } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

const notAccepted = 'The carrier does not accept this address.';
const isPostalAddress = matcher<PostalAddress>(PostalAddress);

export function postalFields(address: PostalAddress): Record<string, string> {
  const { state } = address;
  const unit = [address.address_type, address.address_type_num].filter(Boolean).join(' ');
  return {
    street_address: `${address.street_num} ${address.street_name}`,
    ...(unit && { extended_address: unit }),
    locality: address.city,
    ...(state && { administrative_area: state }),
    postal_code: address.postal_code,
    country_code: address.country,
  };
}

export async function objectionTo(api: TelnyxApi, address: PostalAddress): Promise<Objection | undefined> {
  try {
    const { data } = await api.post('/addresses/actions/validate', shapes.validation, postalFields(address));
    if (data.result === 'valid') return undefined;
    const suggested = data.suggested ?? {};
    const sentences = [notAccepted, reasonOf(data.errors ?? []), inWords(suggested)];
    return { reason: sentences.filter(Boolean).join(' '), suggestion: suggestionFor(address, suggested) };
  } catch (error) {
    if (!(error instanceof Refusal && error.answered === 422)) throw error;
    return { reason: [notAccepted, error.reason].join(' '), suggestion: null };
  }
}

function inWords(suggested: Suggested): string | undefined {
  const { street_address, extended_address, locality, administrative_area, postal_code } = suggested;
  const parts = [street_address, extended_address, locality, administrative_area, postal_code];
  return street_address ? `It suggests ${parts.filter(Boolean).join(', ')}.` : undefined;
}

/** Telnyx's suggestion in our fields. Null if it does not fit them, or changes nothing. */
export function suggestionFor(given: PostalAddress, suggested: Suggested): PostalAddress | null {
  const [, street_num, street_name] = /^(\d\S*) +(.+)$/.exec(suggested.street_address ?? '') ?? [];
  const [unit = '', ...unitNumber] = (suggested.extended_address ?? '').toUpperCase().split(/ +/);
  const suggestion = {
    street_num,
    street_name,
    // Responders need the unit, so one that Telnyx drops or words otherwise stays as it was given.
    ...(Object.hasOwn(unitTypes, unit)
      ? { address_type: unit, address_type_num: unitNumber.join(' ') || null }
      : { address_type: given.address_type ?? null, address_type_num: given.address_type_num ?? null }),
    city: suggested.locality || given.city,
    state: suggested.administrative_area || (given.state ?? null),
    postal_code: suggested.postal_code || given.postal_code,
    country: given.country,
  };
  const spelt = (address: PostalAddress): string => JSON.stringify(postalFields(address)).toUpperCase();
  return isPostalAddress(suggestion) && spelt(suggestion) !== spelt(given) ? suggestion : null;
}
