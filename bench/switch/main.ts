// Seeds two databases, and measures a switch on them in a network that has only loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../../e2e/support/Portal';
import { Cluster } from '../api/Cluster';
import { seeded } from '../api/installation';

/** The seed gives a customer one and a half lines, so this is just over 20,000. */
const customers = 13_500;

const { keep } = parseArgs({ options: { keep: { type: 'string' } } }).values;
const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'patchbay-bench-'));
// An interrupt ends the child, and then PostgreSQL is stopped below.
process.on('SIGINT', () => undefined);

const cluster = await Cluster.start(folder);
try {
  const databases = [await seeded(cluster, customers / 10), await seeded(cluster, customers)];
  const command = [process.execPath, '--import', 'tsx', 'bench/switch/measure.ts'];
  const urls = databases.map((name) => cluster.socketUrlOf(name));
  const child = spawn('e2e/telephony/isolated.sh', [...command, ...urls], { cwd: root, stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await cluster.stop();
  if (!keep) rmSync(folder, { recursive: true });
}
