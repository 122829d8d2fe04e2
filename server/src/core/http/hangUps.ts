import type { FastifyInstance, FastifyReply } from 'fastify';

/** Fires when an answer is no longer worth waiting for: the caller has gone, or the server is stopping. */
export class HangUp {
  private controller: AbortController | undefined;
  private hasFired = false;

  /** Made when it is asked for. Few routes wait, and making and firing one for each request is a twentieth of its work. */
  get signal(): AbortSignal {
    if (this.hasFired && !this.controller) return AbortSignal.abort();
    return (this.controller ??= new AbortController()).signal;
  }

  fire(): void {
    this.hasFired = true;
    this.controller?.abort();
  }
}

/** Returns the maker of each reply's `HangUp`. */
export function watchHangUps(app: FastifyInstance): (reply: FastifyReply) => HangUp {
  const open = new Map<FastifyReply, HangUp>();
  let isStopping = false;

  const dismiss = (hangUp: HangUp, reply: FastifyReply): void => {
    // So that the caller sends its next request on a new connection, and not on this one as it is ended.
    if (!reply.raw.headersSent) reply.header('connection', 'close');
    hangUp.fire();
  };
  app.addHook('preClose', async () => {
    isStopping = true;
    open.forEach(dismiss);
  });

  return (reply) => {
    const hangUp = new HangUp();
    if (isStopping || reply.raw.destroyed) {
      dismiss(hangUp, reply);
      return hangUp;
    }
    open.set(reply, hangUp);
    reply.raw.once('close', () => {
      open.delete(reply);
      hangUp.fire();
    });
    return hangUp;
  };
}
