import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook's receiver on loopback. Each path keeps what it was sent, and answers as `answers` says, or else with 204. */
export async function startReceiver() {
  const received: { path: string; headers: Record<string, string>; body: string }[] = [];
  const answers = new Map<string, (response: ServerResponse) => void>();
  const server = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await text(request) });
    (answers.get(request.url) ?? (() => response.writeHead(204).end()))(response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    answers,
    at: (path: string) => received.filter((request) => request.path === path),
  };
}
