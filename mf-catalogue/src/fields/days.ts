// A date input holds a day in the viewer's time zone, and the API takes an instant.
import { viewerTimeZone } from '@patchbay/shared-ui/core';
import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

/** The viewer's wall clock at an instant, as `2026-12-25 15:05:00`. */
const wallClock = (time: Date): string => time.toLocaleString('sv-SE', { timeZone: viewerTimeZone() });

export const dayOf = (iso: string | null | undefined): string =>
  iso ? wallClock(new Date(iso)).slice(0, 10) : '';
export const today = (): string => dayOf(new Date().toISOString());
export const startOfDay = (day: string): string => instantOf(`${day}T00:00:00Z`);
export const endOfDay = (day: string): string => instantOf(`${day}T23:59:59Z`);

/** `stored` may have passed, and is still accepted as it is. */
export function dayFromToday(t: Texts, stored = ''): StringSchema {
  const isAllowed = (day: string): boolean => day === stored || (/^\d{4}-/.test(day) && day >= today());
  return string().test('past', t('invalid.past'), (day) => !day || isAllowed(day));
}

function instantOf(wall: string): string {
  const wanted = Date.parse(wall);
  const corrected = (guess: number): number =>
    guess + wanted - Date.parse(`${wallClock(new Date(guess)).replace(' ', 'T')}Z`);
  // Twice, because the first correction can cross a change of the clocks.
  return new Date(corrected(corrected(wanted))).toISOString();
}
