import type { Activity } from '@patchbay/shared-api';
import { deviceSampleMinutes } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import type { Point } from '../chart/Point';
import { timeLabeller } from '../chart/timeLabels';

const hourMs = 3_600_000;
const sampleMs = deviceSampleMinutes * 60_000;

export function hourPoints(hours: Activity['hours']): Point[] {
  const labelsOf = timeLabeller();
  return hours.map(({ start, total }) => {
    const end = new Date(Date.parse(start) + hourMs).toISOString();
    // Not `between`, which the log's date inputs would take for two days.
    const during = new URLSearchParams([
      ['start_time', `before:${end}`],
      ['start_time', `gte:${start}`],
    ]);
    return { ...labelsOf(Date.parse(start)), value: total, to: `${paths.calls('all')}?${during}` };
  });
}

/** A point for each period from the first sample to the last, so that a time when no server ran shows as a gap. */
export function samplePoints(samples: Activity['device_samples']): Point[] {
  const labelsOf = timeLabeller();
  const counts = new Map(samples.map(({ taken_at, registered }) => [Date.parse(taken_at), registered]));
  const [first, last] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const points: Point[] = [];
  for (let time = first; time <= last; time += sampleMs)
    points.push({ ...labelsOf(time), value: counts.get(time) ?? null });
  return points;
}
