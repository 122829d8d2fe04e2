import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Account, refusal } from './Account';

/** Serves the part of Telnyx's API that Patchbay calls, on loopback. */
export async function startStandIn() {
  const accounts: Account[] = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url!, 'http://stand-in');
    const operation = `${request.method} ${pathname.replace(/^\/v2/, '')}`;
    const body = JSON.parse((await text(request)) || '{}');
    const { authorization } = request.headers;
    const account = accounts.find(({ key, isRevoked }) => !isRevoked && authorization === `Bearer ${key}`);

    const reply = account
      ? await account.receive({ operation, query, body })
      : refusal(401, '10009', `Could not find any usable credentials in ${authorization}.`);
    if (reply === 'drop') response.destroy();
    if (typeof reply === 'string') return;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v2`;
  return {
    url,
    env: { PATCHBAY_TELNYX_URL: url },
    addAccount() {
      accounts.push(new Account());
      return accounts.at(-1)!;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
