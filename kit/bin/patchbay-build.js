#!/usr/bin/env node
// Builds the remote in the current folder.
import { register } from 'tsx/esm/api';

register();
const { build } = await import('../src/webpack/build.ts');
await build(process.cwd()).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
