import { viewerLocale, viewerTimeZone } from '@patchbay/shared-ui/core';
import type { Point } from './Point';

type Labels = Pick<Point, 'tick' | 'label'>;

const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(viewerLocale(), options);

export function dayLabels(date: string): Labels {
  // A date is already the viewer's own, so it is read and written as UTC.
  const day = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  const time = new Date(date);
  return { tick: formatter(day).format(time), label: formatter({ ...day, weekday: 'short' }).format(time) };
}

/** Labels for instants. Each names its zone, which tells apart the hour that the clocks repeat. */
export function timeLabeller(): (time: number) => Labels {
  const clock = { hour: 'numeric', minute: '2-digit', timeZone: viewerTimeZone() } as const;
  const [short, full] = [formatter(clock), formatter({ ...clock, weekday: 'short', timeZoneName: 'short' })];
  return (time) => ({ tick: short.format(time), label: full.format(time) });
}
