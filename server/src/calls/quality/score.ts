export interface Reading {
  lost_in_percent: number;
  lost_out_percent: number;
  jitter_ms: number;
  round_trip_ms: number | null;
}

/** How well G.711 bears loss when a phone conceals it, by ITU-T G.113. */
const lossRobustness = 25.1;
const packetMs = 20;

/** An estimate of the mean opinion score, from 1 to 4.4, by a simplified E-model (ITU-T G.107). The worse direction counts. */
export function scoreOf({ lost_in_percent, lost_out_percent, jitter_ms, round_trip_ms }: Reading): number {
  const loss = Math.max(lost_in_percent, lost_out_percent);
  // A phone's buffer holds about twice the jitter.
  const delay = (round_trip_ms ?? 0) / 2 + 2 * jitter_ms + packetMs;
  const byDelay = 0.024 * delay + 0.11 * Math.max(0, delay - 177.3);
  const rating = Math.max(0, 93.2 - byDelay - (95 * loss) / (loss + lossRobustness));
  const score = 1 + 0.035 * rating + 7e-6 * rating * (rating - 60) * (100 - rating);
  return Math.round(10 * Math.max(1, score)) / 10;
}

/** The two are counted over slightly different spans. */
const sameLossWithin = 1.5;

/** A switch passes the gaps in one end's audio on to the others, which report them too. They belong to the first. */
export function ownReading(end: Reading, others: Reading[]): Reading {
  const { lost_in_percent, lost_out_percent: reported, jitter_ms, round_trip_ms } = end;
  // An end that sent nothing has left no gaps.
  const passedOn = Math.max(0, ...others.map((other) => other.lost_in_percent).filter((loss) => loss < 100));
  const lost_out_percent =
    reported <= sameLossWithin * passedOn ? 0 : Math.round(10 * (reported - passedOn)) / 10;
  return { lost_in_percent, lost_out_percent, jitter_ms, round_trip_ms };
}
