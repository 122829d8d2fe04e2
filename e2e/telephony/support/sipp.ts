import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Traffic {
  /** They take turns. */
  accounts: { username: string; password: string }[];
  to: string;
  perSecond: number;
  calls: number;
  talkMs?: number;
  mostAtOnce?: number;
  /** The loopback address that they come from. */
  from?: string;
  server?: string;
}

/** Places calls with SIPp, and counts their final answers by status. `blocked` ones were not even challenged. */
export async function placeCalls(traffic: Traffic): Promise<Record<string, number>> {
  const {
    accounts,
    to,
    perSecond,
    calls,
    talkMs = 0,
    mostAtOnce = 10_000,
    from = '127.0.0.1',
    server = '127.0.0.1:5060',
  } = traffic;
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-sipp-'));
  const logins = accounts.map(
    ({ username, password }) => `${username};[authentication username=${username} password=${password}]`,
  );
  writeFileSync(join(folder, 'accounts.csv'), ['SEQUENTIAL', ...logins, ''].join('\n'));
  writeFileSync(join(folder, 'call.xml'), readFileSync(fileURLToPath(new URL('call.xml', import.meta.url))));
  const options = {
    sf: 'call.xml',
    inf: 'accounts.csv',
    s: to,
    i: from,
    r: perSecond,
    m: calls,
    d: talkMs,
    l: mostAtOnce,
    recv_timeout: 30_000,
  };
  const args = [server, ...Object.entries(options).flatMap(([name, value]) => [`-${name}`, String(value)])];
  try {
    await once(
      spawn('sipp', [...args, '-nostdin', '-trace_counts'], { cwd: folder, stdio: 'ignore' }),
      'exit',
    );
    const file = readdirSync(folder).find((name) => name.endsWith('_counts.csv'))!;
    const rows = readFileSync(join(folder, file), 'utf8').trim().split('\n');
    const [names = [], totals = []] = [rows[0], rows.at(-1)].map((row) => row?.split(';'));
    const received = names.flatMap((name, at) => {
      const [, status] = /^\d+_([2-6]\d\d)_Recv$/.exec(name) ?? [];
      return status ? [{ status, count: Number(totals[at]) }] : [];
    });
    // The first is a block, the second the challenge, and the last the answer to the BYE.
    const blocked = received.slice(0, 1).map(({ count }) => ({ status: 'blocked', count }));
    const answers = [...blocked, ...received.slice(2, -1)].filter(({ count }) => count > 0);
    return Object.fromEntries(answers.map(({ status, count }) => [status, count]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
