// A request that is sent again with the same Idempotency-Key is answered again, and not carried out again.
import type { FastifyRequest } from 'fastify';
import { sql, type RawBuilder } from 'kysely';
import type { Transact, Tx } from '../database/Database';
import { defineJob, type JobHandler } from '../jobs/job';
import { queues } from '../jobs/queues';
import { digest } from '../secrets';
import type { Vault } from '../Vault';
import { isBytes } from './bytes';
import { takesPrecondition } from './precondition';
import { conflict, invalid, Problem } from './Problem';
import { isOpenToReadOnly, type Actor, type Route } from './route';
import { isUpload } from './Upload';

export const keyHeader = 'Idempotency-Key';
export const keyPattern = /^[!-~]{1,255}$/;
const hasExpired = sql<boolean>`created_at < now() - interval '24 hours'`;

const forgetting = defineJob('core.forget_idempotency_keys', {
  queue: queues.upkeep,
  topic: 'upkeep',
  everyMinutes: 60,
});

interface Receipt {
  request: string;
  /** Absent until the handler has finished. */
  answer?: { body?: unknown };
}

export interface Outcome {
  body: unknown;
  isReplay: boolean;
}

/**
 * What read-only users may post creates nothing. An upload is read as it arrives, so it cannot be compared with an
 * earlier one before it is carried out.
 */
export function takesKey(route: Route): boolean {
  const { method, permission, body, response } = route;
  // The repeat of a PUT with a precondition would clash with its own first attempt.
  const differsWhenRepeated = method === 'POST' || takesPrecondition(route);
  const writes = differsWhenRepeated && permission !== undefined && !isOpenToReadOnly(route);
  return writes && !isUpload(body) && !isBytes(response);
}

export function keyOf({ headers }: FastifyRequest): string | undefined {
  const key = headers[keyHeader.toLowerCase()];
  if (key === undefined || (typeof key === 'string' && keyPattern.test(key))) return key;
  throw invalid({ [keyHeader]: 'Must be 1 to 255 characters, in ASCII without spaces.' });
}

/** An answer is kept no longer than it can be asked for again. */
export function forgetIdempotencyKeys(): JobHandler {
  return forgetting.handledBy({
    async run(_, transact) {
      await transact((tx) => tx.deleteFrom('idempotency_keys').where(hasExpired).execute());
    },
  });
}

/** Thrown to roll back a request whose key an earlier one holds. */
class KeyTaken extends Error {
  constructor(readonly sealed: string) {
    super('The key is taken.');
  }
}

/** One request with a key. */
export class KeyedRequest {
  private readonly digest: string;
  private holdsKey = false;
  private isAnswered = false;

  constructor(
    private readonly vault: Vault,
    private readonly actor: Actor,
    private readonly key: string,
    private readonly route: Route,
    { url, body: sent }: FastifyRequest,
  ) {
    // A route that takes no body has not checked what was sent.
    const body = route.body && sent;
    this.digest = digest(`${url} ${Buffer.isBuffer(body) ? body.toString('base64') : JSON.stringify(body)}`);
  }

  /** The key is taken in the handler's first transaction, so a request that a crash undoes leaves its key free. */
  async carryOut(transact: Transact, handle: (transact: Transact) => Promise<unknown>): Promise<Outcome> {
    let handling: Promise<unknown> | undefined = undefined;
    const keyed: Transact = <Result>(work: (tx: Tx) => Promise<Result>) => {
      const running: Promise<Result> = transact(async (tx) => {
        if (!this.holdsKey) await this.take(tx);
        const result = await work(tx);
        // Most handlers just return their one transaction. Their answer can then commit with their work.
        if (running === handling) await this.answer(tx, result);
        return result;
      }).then((result) => {
        this.holdsKey = true;
        return result;
      });
      return running;
    };

    try {
      // Before the handler, which may refuse a repeat for clashing with what the first one made.
      await transact((tx) => this.refuseIfTaken(tx));
      handling = handle(keyed);
      const body = await handling;
      if (!this.isAnswered) await keyed((tx) => this.answer(tx, body));
      return { body, isReplay: false };
    } catch (error) {
      if (error instanceof KeyTaken) return { body: this.earlierAnswer(error.sealed), isReplay: true };
      // After a refusal the request may be corrected and sent again. After a failure nobody knows what was done.
      if (error instanceof Problem && this.holdsKey) await transact((tx) => this.release(tx));
      throw error;
    }
  }

  private async take(tx: Tx): Promise<void> {
    await tx.deleteFrom('idempotency_keys').where(this.isOurs).where(hasExpired).execute();
    // Waits for a request that is taking the same key at this moment.
    const taken = await tx
      .insertInto('idempotency_keys')
      .values({ key: this.key, sealed: this.seal() })
      .onConflict((known) => known.doNothing())
      .returning('key')
      .executeTakeFirst();
    if (taken) return;
    await this.refuseIfTaken(tx);
    throw new Unfinished();
  }

  private async refuseIfTaken(tx: Tx): Promise<void> {
    const earlier = await tx
      .selectFrom('idempotency_keys')
      .select('sealed')
      .where(this.isOurs)
      .where(({ not }) => not(hasExpired))
      .executeTakeFirst();
    if (earlier) throw new KeyTaken(earlier.sealed);
  }

  private async answer(tx: Tx, body: unknown): Promise<void> {
    await tx
      .updateTable('idempotency_keys')
      .set({ sealed: this.seal(this.route.answersOnce ? {} : { body }) })
      .where(this.isOurs)
      .execute();
    this.isAnswered = true;
  }

  private async release(tx: Tx): Promise<void> {
    await tx.deleteFrom('idempotency_keys').where(this.isOurs).execute();
  }

  private earlierAnswer(sealed: string): unknown {
    const receipt: Partial<Receipt> = JSON.parse(this.vault.open(sealed, this.owner) ?? '{}');
    if (receipt.request !== this.digest)
      throw invalid({ [keyHeader]: 'This key was sent with another request. Give each its own.' });
    if (!receipt.answer) throw new Unfinished();
    if (this.route.answersOnce)
      throw conflict('This was carried out before, and its answer cannot be shown again.');
    return receipt.answer.body;
  }

  private seal(answer?: Receipt['answer']): string {
    return this.vault.seal(JSON.stringify({ request: this.digest, answer } satisfies Receipt), this.owner);
  }

  private get owner(): string {
    return `${this.actor.userId} ${this.key}`;
  }

  private get isOurs(): RawBuilder<boolean> {
    return sql`user_id = ${this.actor.userId} and key = ${this.key}`;
  }
}

class Unfinished extends Problem {
  constructor() {
    super(
      409,
      'This was sent before, and is still being carried out or was cut short. Check whether it took effect.',
    );
  }

  override toDocument(): object {
    return { ...super.toDocument(), unfinished: true };
  }
}
