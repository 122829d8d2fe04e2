import { unambiguousZone, zonedTimeWriter } from '../../core/timeZones';

const writers = new Map<string, (moment: Date) => string>();

/** As 2026-03-31 22:30:00. */
export function localTime(moment: Date | string, zone: string): string {
  const write = writers.get(zone) ?? zonedTimeWriter(unambiguousZone(zone));
  writers.set(zone, write);
  return write(new Date(moment)).slice(0, 19).replace('T', ' ');
}
