// What a team does at its terminal, and a host for what it uploads.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from './Portal';

/** Resolves to what the script printed. If it fails, the error's message has what it complained of. */
export async function runNode(args: string[], { env = {}, cwd = root } = {}): Promise<string> {
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

export const patchbay = (env: object, ...args: string[]) =>
  runNode(['tooling/bin/patchbay.js', ...args], { env });

const types = { '.js': 'text/javascript', '.json': 'application/json', '.html': 'text/html' };

/** A plain web host on an origin of its own. Paths without an extension get index.html. */
export async function hostFolder(folder: string) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://host');
    const file = join(folder, extname(pathname) ? pathname : 'index.html');
    response.setHeader('access-control-allow-origin', '*');
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': types[extname(file)] ?? 'application/octet-stream' });
    response.end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
