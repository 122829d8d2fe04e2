// A portal with no server behind it: the built shell, no remote, and an API that the project's mocks answer.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { refusal, respond, type Mocks } from '@patchbay/shared-api/mocks';
import { reasonOf } from '../cli/CommandError';
import type { Backend } from './Backend';
import { shellMocks } from './shellMocks';

export const mocksFile = 'src/mocks.ts';

export async function mockPortal(folder: string): Promise<Backend> {
  const shell = join(
    createRequire(join(folder, 'package.json')).resolve('@patchbay/shell/package.json'),
    '../dist',
  );

  async function answer(request: IncomingMessage): Promise<Response> {
    const { pathname, searchParams: query } = new URL(request.url ?? '/', 'http://mocks');
    if (pathname === '/') return fileResponse(join(shell, 'index.html'));
    if (pathname === '/registry.json') return Response.json({ remotes: [] });
    if (pathname.startsWith('/assets/')) return fileResponse(join(shell, 'assets', basename(pathname)));

    const { method, headers } = request;
    const sent = await buffer(request);
    const body: unknown = headers['content-type'] === 'application/json' ? JSON.parse(String(sent)) : sent;
    const mocks = { ...shellMocks(headers.authorization ?? ''), ...(await projectMocks(folder)) };
    return respond(mocks, { operation: `${method} ${pathname}`, query, body });
  }

  const server = createServer(async (request, response) => {
    const answered = await answer(request).catch((error: unknown) => {
      console.error(error);
      // Not 500, which the shell would take for an outage.
      return refusal(424, `${mocksFile} failed: ${reasonOf(error)}`);
    });
    response.writeHead(answered.status, Object.fromEntries(answered.headers));
    response.end(Buffer.from(await answered.arrayBuffer()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${Object(server.address()).port}`;
  const notes = [
    `The API is ${mocksFile}. Sign in with any address and password. One that begins with`,
    'readonly@ is read-only staff, and one that begins with customer@ is an end user.',
  ];
  return { url, apiUrl: url, notes, stop: async () => server.close().closeAllConnections() };
}

/** Read again when the file has changed, and not before, so that a mock can keep what it was sent. */
async function projectMocks(folder: string): Promise<Mocks> {
  const file = join(folder, mocksFile);
  return existsSync(file)
    ? (await import(`${pathToFileURL(file)}?changed=${statSync(file).mtimeMs}`)).mocks
    : {};
}

function fileResponse(file: string): Response {
  if (!existsSync(file)) return refusal(404, 'The shell has no such file.');
  return new Response(readFileSync(file), {
    headers: file.endsWith('.js') ? { 'content-type': 'text/javascript' } : {},
  });
}
