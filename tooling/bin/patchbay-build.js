#!/usr/bin/env node
// Builds the package in the current folder: the shell, or a remote.
import { register } from 'tsx/esm/api';

register();
const { build } = await import('../src/webpack/build.ts');
await build(process.cwd()).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
