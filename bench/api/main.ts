// Measures the built API on a PostgreSQL of its own, and prints each figure beside its target.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printFigures, type Figure } from '../report';
import { current, released } from '../versions';
import { Cluster } from './Cluster';
import { measureGrowth } from './growth';
import { seeded, sizes, startInstallation, type Installation } from './installation';
import { measureLists } from './lists';
import { measureMemory } from './memory';
import { measureThroughput } from './throughput';
import { measureWrites } from './writes';

const allParts = ['throughput', 'growth', 'lists', 'memory', 'writes'];
const usage = `Usage: tsx bench/api/main.ts [${allParts.join('] [')}] [options]

Runs the named parts, or all. Build Patchbay first.

  --keep <folder>      Keep the seeded databases there, and use those that it has
  --only <pattern>     growth: only the requests whose group or name matches
  --samples <count>    growth and lists: samples of each request. Default: 200
  --minutes <count>    memory: how long the load lasts. Default: 10`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    keep: { type: 'string' },
    only: { type: 'string', default: '' },
    samples: { type: 'string', default: '200' },
    minutes: { type: 'string', default: '10' },
    help: { type: 'boolean' },
  },
});
const parts = positionals.length > 0 ? positionals : allParts;
const [samples, minutes] = [Number(flags.samples), Number(flags.minutes)];
if (flags.help || !parts.every((part) => allParts.includes(part)) || !(samples > 0 && minutes > 0)) {
  console.log(usage);
  process.exit(flags.help ? 0 : 2);
}

/** Run last to first. PostgreSQL is no child of this process, and would outlive it. */
const cleanUps: (() => unknown)[] = [];
async function cleanUp(): Promise<void> {
  for (const step of cleanUps.splice(0).reverse()) await step();
}
let cleaning: Promise<void> | undefined;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void (cleaning ??= cleanUp()).finally(() => process.exit(1)));

async function measure(): Promise<Figure[]> {
  const folder = flags.keep ? resolve(flags.keep) : mkdtempSync(join(tmpdir(), 'patchbay-bench-'));
  if (!flags.keep) cleanUps.push(() => rmSync(folder, { recursive: true }));
  const cluster = await Cluster.start(folder);
  cleanUps.push(() => cluster.stop());
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(
    `${machine}, Node ${process.version}, PostgreSQL ${await cluster.administer('show server_version')}`,
  );

  /** Each part gets servers that have just started. */
  const serving = async (
    size: 'tenth' | 'whole',
    part: (started: Installation) => Promise<Figure[]>,
    version = current,
  ): Promise<Figure[]> => {
    const installation = await startInstallation(
      cluster.urlOf(await seeded(cluster, sizes[size], version)),
      version,
    );
    cleanUps.push(() => installation.server.stop());
    return part(installation).finally(() => installation.server.stop());
  };
  const besideReleased = (
    part: (ours: Installation, theirs: Installation) => Promise<Figure[]>,
  ): Promise<Figure[]> =>
    serving('whole', (ours) => serving('whole', (theirs) => part(ours, theirs), released()));
  const growth = { only: new RegExp(flags.only), samples };
  return [
    ...(parts.includes('throughput') ? await besideReleased(measureThroughput) : []),
    ...(parts.includes('growth')
      ? await serving('tenth', (tenth) => serving('whole', (whole) => measureGrowth(tenth, whole, growth)))
      : []),
    ...(parts.includes('lists')
      ? await besideReleased((ours, theirs) => measureLists(ours, theirs, samples))
      : []),
    ...(parts.includes('memory') ? await serving('whole', (whole) => measureMemory(whole, minutes)) : []),
    ...(parts.includes('writes') ? await besideReleased(measureWrites) : []),
  ];
}

printFigures(await measure().finally(() => (cleaning ??= cleanUp())));
