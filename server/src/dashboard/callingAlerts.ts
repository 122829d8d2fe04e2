import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Tx } from '../core/database/Database';
import { notFound } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { defineResource } from '../core/list/resource';
import { entity, id, object, timestamp } from '../core/schema';
import { callersAbove } from './unusualCallers';
import { usualMinutes } from './unusualCalling';

const dayMs = 24 * 60 * 60_000;

export const callingAlerts = defineResource({
  name: 'CallingAlert',
  noun: 'alert',
  schema: object({
    ...entity,
    customer_id: id(),
    customer_name: Type.String(),
    since: timestamp(),
    until: timestamp(),
    calls: Type.Integer({ description: 'The international calls that began from `since` to `until`' }),
    minutes: Type.Integer(),
    usual_minutes: Type.Integer({ description: 'Their daily average before the alert' }),
  }),
  source: (db) =>
    db
      .selectFrom('calling_alerts')
      .innerJoin('customers', 'customers.id', 'calling_alerts.customer_id')
      .selectAll('calling_alerts')
      .select('customers.display_name as customer_name')
      .where('dismissed_at', 'is', null),
  defaultSort: '-minutes',
});

const watch = defineJob('dashboard.watch_calling', {
  queue: queues.upkeep,
  topic: 'upkeep',
  everyMinutes: 1,
});

export function watchCalling(): JobHandler {
  return watch.handledBy({ run: (_payload, transact) => transact((tx) => raiseAlerts(tx, new Date())) });
}

/** Looks at the last 24 hours, so midnight neither ends a spell nor cuts it in two. An open alert grows. */
export async function raiseAlerts(tx: Tx, now: Date): Promise<void> {
  const span = { starts: new Date(now.getTime() - dayMs), ends: now, afterDismissals: true };
  for (const caller of await callersAbove(tx, span)) {
    await sql`
      insert into calling_alerts as alert (customer_id, since, until, calls, minutes, usual_minutes)
      values (${caller.id}, ${caller.first}, ${caller.last}, ${caller.calls}, ${Math.round(caller.minutesToday)},
              ${Math.round(usualMinutes(caller))})
          on conflict (partner_id, customer_id) where dismissed_at is null do update
         set (since, until, calls, minutes) = (
               select min(start_time), max(start_time), count(*), round(sum(duration) / 60.0) from calls
                where customer_id = alert.customer_id and cost_type = 'international'
                  and start_time between least(alert.since, excluded.since) and excluded.until)`.execute(tx);
  }
}

export async function dismissAlert(tx: Tx, alertId: string): Promise<void> {
  await tx
    .updateTable('calling_alerts')
    .set({ dismissed_at: sql`coalesce(dismissed_at, clock_timestamp())` })
    .where('id', '=', alertId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('alert'));
}
