/** FNV-1a, which needs nothing that a browser without HTTPS lacks. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** From 0 to 99, and the same for a user on every device. */
export function bucketOf(userId: string): number {
  return hashOf(userId) % 100;
}

/** Stands for a reseller in the registry, which anyone can read. */
export function markOf(partnerId: string): number {
  return hashOf(partnerId);
}

/**
 * The release that the users of a bucket get. Raising `percent` only ever adds users, and each remote starts at a
 * bucket of its own, so that it is not always the same people who go first.
 */
export function releaseFor<Release extends { name: string }>(
  live: Release & { percent?: number; previous?: Release; withdrawn_for?: number[] },
  bucket: number,
  partnerMark = -1,
): Release {
  const { name, percent = 100, previous, withdrawn_for } = live;
  const isSpared = (bucket + hashOf(name)) % 100 >= percent || withdrawn_for?.includes(partnerMark);
  return previous && isSpared ? previous : live;
}
