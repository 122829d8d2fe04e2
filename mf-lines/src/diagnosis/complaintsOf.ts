import type { DataOf, listCallQuality } from '@patchbay/shared-api';

export type End = DataOf<typeof listCallQuality>['data'][number];

/** From about these on, people notice. */
const noticed = { lossPercent: 2, jitterMs: 30, roundTripMs: 300 };

/** What the people on a call would have said of it. */
export function complaintsOf(end: End): ('silent' | 'lostIn' | 'lostOut' | 'jitter' | 'delay')[] {
  const checks = [
    ['silent', end.lost_in_percent === 100],
    ['lostIn', end.lost_in_percent >= noticed.lossPercent && end.lost_in_percent < 100],
    ['lostOut', end.lost_out_percent >= noticed.lossPercent],
    ['jitter', end.jitter_ms >= noticed.jitterMs],
    ['delay', (end.round_trip_ms ?? 0) >= noticed.roundTripMs],
  ] as const;
  return checks.flatMap(([complaint, holds]) => (holds ? complaint : []));
}
