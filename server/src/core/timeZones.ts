/** True for IANA names and their aliases, such as America/Chicago and US/Central. */
export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    // Newer runtimes also accept offsets, whose sign PostgreSQL reads the other way round.
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

/** PostgreSQL reads a name such as CET as a fixed offset, with no summer time, so it gets the region's name. */
export function unambiguousZone(name: string): string {
  if (name === 'UTC' || name.includes('/')) return name;
  return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
}
