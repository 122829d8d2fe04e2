import { once } from 'node:events';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import Fastify from 'fastify';
import { drainConnections } from './drainConnections';

async function connectedToServer() {
  const app = Fastify();
  drainConnections(app);
  const download = new PassThrough();
  app.get('/download', () => download);
  const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
  const socket = connect(Number(port), '127.0.0.1');
  await once(app.server, 'connection');
  return { app, socket, download };
}

test('a connection that has asked nothing does not keep the server from stopping', async () => {
  const { app, socket } = await connectedToServer();
  await app.close();
  expect(await text(socket)).toBe('');
}, 10_000);

test('an answer that is under way is finished, and its connection is not kept alive', async () => {
  const { app, socket, download } = await connectedToServer();
  socket.write('GET /download HTTP/1.1\r\nHost: portal.example\r\n\r\n');
  download.write('first half');
  await once(socket, 'readable');

  const stopped = app.close();
  while (app.server.listening) await new Promise(setImmediate);
  download.end('second half');
  expect(await text(socket)).toMatch(/first half.*second half\r\n0\r\n\r\n$/s);
  await stopped;
}, 10_000);
