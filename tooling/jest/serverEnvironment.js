import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { TestEnvironment } from 'jest-environment-node';

const pglite = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));

/** Node, in which the embedded database is compiled once for each worker and not for each test file. */
export default class ServerEnvironment extends TestEnvironment {
  /** V8 shares the machine code of equal WebAssembly among a process's threads, for as long as someone holds it. */
  static postgres = new WebAssembly.Module(readFileSync(join(pglite, 'pglite.wasm')));
}
