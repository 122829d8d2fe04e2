// `npm run bench` runs every part, and `npm run bench -- browser api` the named ones.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const parts = new Map([
  ['javascript', 'javascript.ts'],
  ['browser', 'browser/main.ts'],
  ['api', 'api/main.ts'],
  ['bulk', 'bulk/main.ts'],
  ['rating', 'rating/main.ts'],
  ['switch', 'switch/main.ts'],
  ['billing', 'billingRun.ts'],
]);

const named = process.argv.slice(2);
const unknown = named.find((name) => !parts.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...parts.keys()].join(', ')}.`);
  process.exit(2);
}

// Each in a process of its own, so that none is measured beside what another left in memory.
for (const [name, file] of parts) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.log(`\n=== ${name}`);
  const script = fileURLToPath(new URL(file, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
