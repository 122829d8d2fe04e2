#!/usr/bin/env node
import { existsSync } from 'node:fs';

const bundle = new URL('../dist/cli.js', import.meta.url);
if (!existsSync(bundle)) {
  console.error('Patchbay has not been built. Run "npm run build" first.');
  process.exit(1);
}
await import(bundle.href);
