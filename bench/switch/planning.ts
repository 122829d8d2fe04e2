import { join } from 'node:path';
import { routeCall, type LiveState, type NewCall } from '@patchbay/shared-routing';
import { SnapshotFile } from '../../switch/src/routing/SnapshotFile';
import type { Figure } from '../report';
import { percentile, rounded } from '../statistics';
import { outsideNumber } from './Exchange';

const mostMs = 5;
const idle: LiveState = {
  calls: () => 0,
  forwards: () => 0,
  internationalSeconds: () => 0,
  ringing: () => [],
  emergencyCall: () => undefined,
};

/** From the running switch's own file: a call to each number, and from each account one out and one to each extension. */
export async function measurePlanning(folder: string): Promise<Figure[]> {
  const stored = new SnapshotFile(join(folder, 'snapshot.jsonl'));
  await stored.load();
  const customers = [...stored.snapshot.documents.values()].filter((each) => each.kind === 'customer');
  const calls = customers.flatMap(({ numbers, accounts, extensions }): NewCall[] => [
    ...numbers.map(({ number }) => ({ endpoint: 'trunk', from: outsideNumber, to: number })),
    ...accounts.flatMap(({ username: endpoint }) =>
      [outsideNumber, '011442079460123', ...Object.keys(extensions)].map((to) => ({
        endpoint,
        from: '',
        to,
      })),
    ),
  ]);
  const times = calls.map((call) => {
    const started = performance.now();
    routeCall(call, { directory: stored.snapshot, live: idle, at: Date.now() });
    return performance.now() - started;
  });
  const p99 = percentile(times, 99);
  const lines = customers.reduce((sum, customer) => sum + customer.lines.length, 0);
  return [
    {
      name: 'Planning a call, p99',
      measured: `${rounded(p99, 3)} ms`,
      target: { text: `at most ${mostMs}`, met: p99 <= mostMs },
    },
    { name: 'Lines in the snapshot, and calls planned', measured: `${lines} and ${calls.length}` },
  ];
}
