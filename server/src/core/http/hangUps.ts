import type { FastifyInstance, FastifyReply } from 'fastify';

/**
 * Returns a maker of signals, each of which fires when its answer is no longer worth waiting for: the caller has
 * gone, or the server is stopping.
 */
export function watchHangUps(app: FastifyInstance): (reply: FastifyReply) => AbortSignal {
  const open = new Map<FastifyReply, AbortController>();
  let isStopping = false;

  const dismiss = (controller: AbortController, reply: FastifyReply): void => {
    // A connection that was kept alive after its answer would hold the server open until it timed out.
    if (!reply.raw.headersSent) reply.header('connection', 'close');
    controller.abort();
  };
  app.addHook('preClose', async () => {
    isStopping = true;
    open.forEach(dismiss);
  });

  return (reply) => {
    const controller = new AbortController();
    if (isStopping || reply.raw.destroyed) {
      dismiss(controller, reply);
      return controller.signal;
    }
    open.set(reply, controller);
    reply.raw.once('close', () => {
      open.delete(reply);
      controller.abort();
    });
    return controller.signal;
  };
}
