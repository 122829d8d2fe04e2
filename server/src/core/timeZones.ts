import { LRUCache } from 'lru-cache';

/** Asking the runtime is slow, and an import asks for each row. */
const knownZones = new LRUCache<string, true>({ max: 1000 });

/** True for IANA names and their aliases, such as America/Chicago and US/Central. */
export function isTimeZone(name: string): boolean {
  // Newer runtimes also accept offsets, whose sign PostgreSQL reads the other way round.
  if (!/^[a-z]/i.test(name)) return false;
  if (knownZones.has(name)) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    knownZones.set(name, true);
    return true;
  } catch {
    return false;
  }
}

/** PostgreSQL reads a name such as CET as a fixed offset, with no summer time, so it gets the region's name. */
export function unambiguousZone(name: string): string {
  if (name === 'UTC' || name.includes('/')) return name;
  return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
}

/** Makes a function that writes a moment in ISO 8601 as a clock in this zone shows it, with the offset. */
export function zonedTimeWriter(timeZone: string): (moment: Date) => string {
  const offsets = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return (moment) => {
    const [, sign = '+', hours = '00', minutes = '00'] =
      /GMT([+-])(\d\d):(\d\d)/.exec(offsets.format(moment)) ?? [];
    const offsetMs = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
    return new Date(moment.getTime() + offsetMs).toISOString().replace('Z', `${sign}${hours}:${minutes}`);
  };
}
