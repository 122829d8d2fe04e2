import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/**
 * When the server stops, ends each connection as soon as it is owed no answer. Node would wait without limit for one that
 * has asked nothing yet, such as a browser's spare, and for the keep-alive time of one whose answer was under way.
 */
export function drainConnections(app: FastifyInstance): void {
  const answersOwed = new Map<Socket, number>();
  let isStopping = false;

  const owe = (socket: Socket, more: number): void => {
    const before = answersOwed.get(socket);
    if (before === undefined) return;
    answersOwed.set(socket, before + more);
    if (isStopping && before + more === 0) socket.destroySoon();
  };
  app.server.on('connection', (socket: Socket) => {
    answersOwed.set(socket, 0);
    socket.once('close', () => answersOwed.delete(socket));
    owe(socket, 0);
  });
  app.server.prependListener('request', ({ socket }, response) => {
    owe(socket, 1);
    response.once('close', () => owe(socket, -1));
  });
  app.addHook('preClose', async () => {
    isStopping = true;
    for (const socket of answersOwed.keys()) owe(socket, 0);
  });
}
