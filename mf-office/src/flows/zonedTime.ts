// Times as a `datetime-local` field has them, in a zone that need not be the browser's.

export function shownIn(timeZone: string, at: number): string {
  // Swedish writes 2027-01-31 08:00.
  return new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    .format(at)
    .replace(' ', 'T');
}

export function instantIn(timeZone: string, shown: string): string {
  const asUtc = Date.parse(`${shown}Z`);
  const corrected = (guess: number): number => guess + asUtc - Date.parse(`${shownIn(timeZone, guess)}Z`);
  // The first guess may lie beyond a change of the clocks.
  return new Date(corrected(corrected(asUtc))).toISOString();
}
