import { webhookLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { attempt } from '../core/database/attempt';
import type { Tx } from '../core/database/Database';
import { conflict, notFound } from '../core/http/Problem';
import { defineJob, secondsFromNow, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { get } from '../core/list/read';
import { resourceNamed } from '../core/list/resource';
import type { Vault } from '../core/Vault';
import { eventTypes, testEvent } from './eventTypes';
import { deliveries, webhooks } from './resources';
import type { Message, Outcome, Sender } from './Sender';

/** The delivery, and how many attempts it had had when this was queued. A job whose count is out of date does nothing. */
interface Attempt {
  id: string;
  webhook_id: string;
  attempts: number;
}

// `emit_event` queues these too. One at a time for each webhook, so a slow one takes a single place.
const deliver = defineJob<Attempt>('webhooks.deliver', {
  queue: queues.webhooks,
  topic: 'webhook',
  key: ({ webhook_id }) => webhook_id,
});
const forget = defineJob('events.forget', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

const [minute, hour] = [60, 3600];
/** The waits between attempts, in seconds: a little over a day in all. */
export const retryWaits = [
  10,
  minute,
  5 * minute,
  15 * minute,
  30 * minute,
  hour,
  2 * hour,
  4 * hour,
  8 * hour,
  9 * hour,
];

export function eventJobs(vault: Vault, sender: Sender): JobHandler[] {
  return [
    deliver.handledBy({
      async run(due, transact) {
        const message = await transact((tx) => prepare(tx, vault, due));
        if (!message) return;
        const outcome = await sender.send(message);
        await transact((tx) => record(tx, due, outcome));
      },
    }),
    forget.handledBy({
      async run(_, transact) {
        while (await transact(forgetOldEvents));
      },
    }),
  ];
}

async function prepare(tx: Tx, vault: Vault, due: Attempt): Promise<Message | undefined> {
  const found = await tx
    .selectFrom('webhook_deliveries as deliveries')
    .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
    .select(['event_id', 'url', 'enabled', 'secret'])
    .select(
      sql<string | null>`case when former_secret_until > now() then former_secret end`.as('former_secret'),
    )
    .where('deliveries.id', '=', due.id)
    .where('attempts', '=', due.attempts)
    .executeTakeFirst();
  if (!found) return undefined;

  const { event_id, url, enabled, secret, former_secret } = found;
  const secrets = [secret, former_secret].flatMap(
    (sealed) => (sealed && vault.open(sealed, due.webhook_id)) || [],
  );
  if (enabled && secrets.length > 0) return { id: due.id, url, secrets, body: await bodyOf(tx, event_id) };
  const error = enabled
    ? 'Its secret was stored under another PATCHBAY_SECRET. Rotate it.'
    : 'The webhook is off.';
  await record(tx, due, { response_status: null, error });
  return undefined;
}

/** The record is read when the event is first sent, not in the transaction that caused it, which would be slowed. */
async function bodyOf(tx: Tx, eventId: string): Promise<string> {
  const event = await tx
    .selectFrom('events')
    .selectAll()
    .where('id', '=', eventId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  if (event.body) return event.body;

  const { type, record_id, known, created_at } = event;
  const resource = resourceNamed(Reflect.get(eventTypes, type).resource);
  let data: unknown = known;
  await attempt(tx, async () => (data = await get(tx, resource, record_id)));
  const body = JSON.stringify({ type, timestamp: created_at, data });
  await tx.updateTable('events').set({ body }).where('id', '=', eventId).execute();
  return body;
}

async function record(tx: Tx, due: Attempt, outcome: Outcome): Promise<void> {
  const wait = outcome.error === null ? undefined : retryWaits[due.attempts];
  const attempts = due.attempts + 1;
  const recorded = await tx
    .updateTable('webhook_deliveries')
    .set({
      ...outcome,
      attempts,
      status: outcome.error === null ? 'delivered' : wait ? 'pending' : 'failed',
      last_attempt_at: secondsFromNow(0),
      next_attempt_at: wait ? secondsFromNow(wait) : null,
    })
    .where('id', '=', due.id)
    .where('attempts', '=', due.attempts)
    .returning('id')
    .executeTakeFirst();
  if (recorded && wait) await deliver.enqueue(tx, { ...due, attempts }, { afterSeconds: wait });
}

/** Has a delivery tried now, whatever became of it before. */
export async function resend(tx: Tx, webhook_id: string, id: string): Promise<void> {
  await refuseIfOff(tx, webhook_id);
  const { attempts } = await tx
    .updateTable('webhook_deliveries')
    .set({ status: 'pending', next_attempt_at: secondsFromNow(0) })
    .where((eb) => eb.and({ id, webhook_id }))
    .returning('attempts')
    .executeTakeFirstOrThrow(() => notFound(deliveries.noun));
  await deliver.enqueue(tx, { id, webhook_id, attempts });
}

/** Returns the delivery's id. */
export async function sendTest(tx: Tx, webhook_id: string): Promise<string> {
  await refuseIfOff(tx, webhook_id);
  const event = await tx
    .insertInto('events')
    .values({ type: testEvent, record_id: webhook_id, known: JSON.stringify({ id: webhook_id }) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { id } = await tx
    .insertInto('webhook_deliveries')
    .values({ webhook_id, event_id: event.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  await deliver.enqueue(tx, { id, webhook_id, attempts: 0 });
  return id;
}

async function refuseIfOff(tx: Tx, webhookId: string): Promise<void> {
  if (!(await get(tx, webhooks, webhookId)).enabled) throw conflict('The webhook is off.');
}

/** Returns whether there were any. */
async function forgetOldEvents(tx: Tx): Promise<boolean> {
  const old = tx
    .selectFrom('events')
    .select('id')
    .where('created_at', '<', secondsFromNow(-webhookLimits.logDays * 24 * hour))
    .limit(1000);
  return (await tx.deleteFrom('events').where('id', 'in', old).returning('id').execute()).length > 0;
}
