import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import util from 'node:util';
import { TestEnvironment } from 'jest-environment-node';

const pglite = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));

// The embedded database's rows come from another thread, and so lack the prototypes of Jest's sandbox. Clones all have the same.
const { isDeepStrictEqual } = util;
util.isDeepStrictEqual = (one, other) => isDeepStrictEqual(structuredClone(one), structuredClone(other));

/** Node, in which the embedded database is compiled once for each worker and not for each test file. */
export default class ServerEnvironment extends TestEnvironment {
  /** V8 shares the machine code of equal WebAssembly among a process's threads, for as long as someone holds it. */
  static postgres = new WebAssembly.Module(readFileSync(join(pglite, 'pglite.wasm')));
}
