// How long the lists take beside 0.1.0's. The two servers are asked in turns, one request at a time.
import { atMost, type Figure } from '../report';
import { percentile, rounded } from '../statistics';
import { sample, timer } from './growth';
import type { Installation } from './installation';
import { probesOf, type Probe } from './probes';

const groups = ['First pages', 'Sorts', 'Quick filters', 'Stats'];

export async function measureLists(
  current: Installation,
  released: Installation,
  samples: number,
): Promise<Figure[]> {
  const [ours, theirs] = [await probesOf(current), await probesOf(released)];
  const rows: { name: string; now: number[]; then: number[] }[] = [];
  for (const [index, probe] of ours.entries()) {
    if (!groups.includes(probe.group)) continue;
    const [now = [], then = []] = await sample(
      [timer(current, probe), timer(released, theirs[index] as Probe)],
      samples,
    );
    rows.push({ name: probe.name, now, then });
  }

  const p95 = (times: number[]): number => rounded(percentile(times, 95));
  console.log('\nThe 95th percentile of each request, in milliseconds:');
  console.table(
    Object.fromEntries(rows.map(({ name, now, then }) => [name, { current: p95(now), '0.1.0': p95(then) }])),
  );
  const [now, then] = [p95(rows.flatMap((row) => row.now)), p95(rows.flatMap((row) => row.then))];
  const slowest = (side: 'now' | 'then'): number => Math.max(...rows.map((row) => p95(row[side])));
  return [
    atMost('p95 of all lists together, against 0.1.0', now / then, 1.1),
    atMost("p95 of the slowest list, against 0.1.0's", slowest('now') / slowest('then'), 1.1),
    {
      name: 'In milliseconds',
      measured: `${now} and ${slowest('now')}. 0.1.0: ${then} and ${slowest('then')}`,
    },
  ];
}
