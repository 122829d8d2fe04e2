// How much longer each request takes at ten times the data. Two servers are asked in turns, one request at a time.
import { atMost, type Figure } from '../report';
import { median, percentile, rounded } from '../statistics';
import type { Installation } from './installation';
import { probesOf, type Probe } from './probes';

const mostGrowth = 1.5;
const warmUps = 20;
/** A slow request gets fewer samples, but enough for a 95th percentile. */
const [fewestSamples, secondsEach] = [40, 10];

export interface GrowthOptions {
  /** Which requests, by group or name. */
  only: RegExp;
  samples: number;
}

interface Growth extends Probe {
  ratio: number;
}

export async function measureGrowth(
  tenth: Installation,
  whole: Installation,
  { only, samples }: GrowthOptions,
): Promise<Figure[]> {
  const [tenthProbes, wholeProbes] = [await probesOf(tenth), await probesOf(whole)];
  const growths: Growth[] = [];
  const table: Record<string, object> = {};

  for (const [index, probe] of wholeProbes.entries()) {
    if (!only.test(`${probe.group}: ${probe.name}`)) continue;
    const sides = [timer(tenth, tenthProbes[index] as Probe), timer(whole, probe)];
    const [small = [], large = []] = await sample(sides, samples);
    const ratio = percentile(large, 95) / percentile(small, 95);
    growths.push({ ...probe, ratio });
    table[probe.name] = {
      'median, a tenth': rounded(median(small)),
      median: rounded(median(large)),
      'p95, a tenth': rounded(percentile(small, 95)),
      p95: rounded(percentile(large, 95)),
      ratio: rounded(ratio),
    };
  }
  console.log('\nMilliseconds for each request, and the ratio of its 95th percentiles:');
  console.table(table);

  return [...new Set(growths.map(({ group }) => group))].map((group) =>
    figureOf(
      group,
      growths.filter((growth) => growth.group === group),
    ),
  );
}

type Timer = (sample: number) => Promise<number>;

export function timer({ server }: Installation, probe: Probe): Timer {
  return (sample) => server.time(probe.call(sample));
}

export async function sample(timers: Timer[], samples: number): Promise<number[][]> {
  const sides = timers.map((time) => ({ time, times: [] as number[] }));
  const until = performance.now() + secondsEach * 1000;
  for (
    let count = -warmUps;
    count < samples && (count < fewestSamples || performance.now() < until);
    count++
  ) {
    for (const { time, times } of count % 2 === 0 ? sides : sides.toReversed()) {
      const ms = await time(count + warmUps);
      if (count >= 0) times.push(ms);
    }
  }
  return sides.map(({ times }) => times);
}

/** A group is as good as its worst request. */
function figureOf(group: string, growths: Growth[]): Figure {
  const worst = growths.reduce((one, other) => (other.ratio > one.ratio ? other : one));
  const figure = atMost(`p95 at ten times the data: ${group}`, worst.ratio, mostGrowth);
  const within = growths.filter(({ ratio }) => ratio <= mostGrowth).length;
  return {
    ...figure,
    measured: `${figure.measured} for ${worst.name}; ${within} of ${growths.length} within`,
  };
}
