import { viewerTimeZone } from '@patchbay/shared-ui/core';
import type { Point } from './Point';

type Labels = Pick<Point, 'tick' | 'label'>;

const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-US', options);

// A date is already the viewer's own, so it is read and written as UTC.
const shortDay = formatter({ month: 'short', day: 'numeric', timeZone: 'UTC' });
const fullDay = formatter({ weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' });

export function dayLabels(date: string): Labels {
  return { tick: shortDay.format(new Date(date)), label: fullDay.format(new Date(date)) };
}

/** Labels for instants. Each names its zone, which tells apart the hour that the clocks repeat. */
export function timeLabeller(): (time: number) => Labels {
  const clock = { hour: 'numeric', minute: '2-digit', timeZone: viewerTimeZone() } as const;
  const [short, full] = [formatter(clock), formatter({ ...clock, weekday: 'short', timeZoneName: 'short' })];
  return (time) => ({ tick: short.format(time), label: full.format(time) });
}
