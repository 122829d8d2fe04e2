import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CannotConfine, findOnPath, runConfined } from './confined';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-confined-'));
const { PATH } = process.env;
const bash = findOnPath('bash');
afterEach(() => void (process.env.PATH = PATH));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(script: string, limits = {}) {
  const outcome = await runConfined({
    program: bash,
    args: ['-c', script],
    input: { name: 'in', content: Buffer.from('a letter') },
    output: 'out',
    limits: { seconds: 20, memoryBytes: 100 * 2 ** 20, outputBytes: 2 ** 20, ...limits },
    signal: new AbortController().signal,
  });
  return 'output' in outcome ? String(outcome.output).trim() : outcome.failure;
}

test('a program gets its input, and its output comes back', async () => {
  expect(await run('tr a-z A-Z <in >out')).toBe('A LETTER');
});

test("it cannot read the switch's files, or write outside its own folder", async () => {
  const file = join(folder, 'accounts');
  writeFileSync(file, 'hashes');
  expect(await run(`cp ${file} out`)).toBe('failed');
  expect(
    await run('for at in / /dev /usr/share; do test -w $at && echo $at; done >out; echo none >>out'),
  ).toBe('none');
});

test("it has none of the switch's environment", async () => {
  expect((await run('compgen -e >out')).split('\n').sort()).toEqual(
    ['HOME', 'LANG', 'PATH', 'PWD', 'SHLVL'].sort(),
  );
});

test('it cannot reach a server on this machine', async () => {
  const server = createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  expect(await run(`cat </dev/tcp/127.0.0.1/${port} >out`).finally(() => server.close())).toBe('failed');
});

test.each([
  ['time', 'sleep 30 & sleep 30', { seconds: 0.3 }, 'too slow'],
  ['memory', 'dd if=/dev/zero of=/dev/null bs=200M count=1 && echo done >out', {}, 'failed'],
  ['output', 'head -c 2M /dev/zero >out', {}, 'too large'],
])('it is held to its limit of %s', async (_, script, limits, failure) => {
  expect(await run(script, limits)).toBe(failure);
});

test('without a bubblewrap that works, nothing runs', async () => {
  process.env.PATH = folder;
  await expect(run('cp in out')).rejects.toEqual(new CannotConfine('bubblewrap is not installed.'));
  const refusing = '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2\nexit 1\n';
  writeFileSync(join(folder, 'bwrap'), refusing, { mode: 0o755 });
  await expect(run('cp in out')).rejects.toThrow('No permissions');
});
