import { eventTypes, webhookLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { defineResource } from '../core/list/resource';
import { entity, id, nullable, object, oneOf, partial, text, timestamp } from '../core/schema';

const required = {
  url: text(webhookLimits.url),
  events: Type.Array(oneOf(eventTypes), { minItems: 1, uniqueItems: true }),
};
const optional = {
  description: nullable(text(webhookLimits.description)),
  enabled: Type.Boolean({ description: 'What happens while it is off is never sent' }),
};
const Status = oneOf(['pending', 'delivered', 'failed']);

export const NewWebhook = object({ ...required, ...partial(optional).properties });
export type NewWebhook = Static<typeof NewWebhook>;
export const WebhookChanges = partial({ ...required, ...optional });
export type WebhookChanges = Static<typeof WebhookChanges>;

export const webhooks = defineResource({
  name: 'Webhook',
  noun: 'webhook',
  schema: object({
    ...entity,
    ...required,
    ...optional,
    is_failing: Type.Boolean({
      description: 'Whether the latest delivery that has been tried was not taken',
    }),
  }),
  source: (db) =>
    db
      .selectFrom('webhooks')
      .selectAll()
      .select(
        sql`coalesce((select status <> 'delivered' from webhook_deliveries
                       where webhook_id = webhooks.id and attempts > 0 order by created_at desc limit 1), false)`.as(
          'is_failing',
        ),
      ),
});

export const deliveries = defineResource({
  name: 'WebhookDelivery',
  noun: 'delivery',
  schema: object({
    id: { ...id(), description: 'Sent as `webhook-id`' },
    created_at: timestamp(),
    webhook_id: id(),
    type: Type.String(),
    record_id: id(),
    status: Status,
    attempts: Type.Integer(),
    last_attempt_at: nullable(timestamp()),
    next_attempt_at: nullable(timestamp()),
    response_status: nullable(Type.Integer()),
    error: nullable(Type.String()),
    body: nullable(Type.String({ description: 'As it is sent. Null before the first attempt' })),
  }),
  source: (db) =>
    db
      .selectFrom('webhook_deliveries as deliveries')
      .innerJoin('events', 'events.id', 'event_id')
      .selectAll('deliveries')
      .select(['type', 'record_id', 'body']),
  countUpTo: 10_000,
});
