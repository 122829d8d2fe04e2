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

/**
 * The release that the users of a bucket get. Raising `percent` only ever adds users, and each remote starts at a
 * bucket of its own, so that it is not always the same people who go first.
 */
export function releaseFor<Release extends { name: string }>(
  live: Release & { percent?: number; previous?: Release },
  bucket: number,
): Release {
  const { name, percent = 100, previous } = live;
  return previous && (bucket + hashOf(name)) % 100 >= percent ? previous : live;
}
