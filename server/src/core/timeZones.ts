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
