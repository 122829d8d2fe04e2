import { webhookLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { object } from '../core/schema';
import type { Vault } from '../core/Vault';
import { resend, sendTest } from './deliveries';
import { deliveries, NewWebhook, WebhookChanges, webhooks } from './resources';
import { addWebhook, changeWebhook, deleteWebhook, rotateSecret } from './webhooks';

const path = '/v2/webhooks/{webhook_id}';
const reading = { access: 'staff', permission: 'team.view' } as const;
const writing = { access: 'staff', permission: 'settings.edit' } as const;
const WithSecret = object({ ...webhooks.schema.properties, secret: Type.String({ examples: ['whsec_…'] }) });

export function webhookRoutes(vault: Vault): Route[] {
  return [
    listRoute(webhooks, { ...reading, path: '/v2/webhooks', summary: 'List your webhooks' }),
    route({
      ...writing,
      method: 'POST',
      path: '/v2/webhooks',
      summary: 'Add a webhook. Only this answer holds its secret',
      body: NewWebhook,
      status: 201,
      response: WithSecret,
      handle: ({ body, transact }) =>
        transact(async (tx) => {
          const { id, secret } = await addWebhook(tx, vault, body);
          return { ...(await get(tx, webhooks, id)), secret };
        }),
    }),
    itemRoute(webhooks, { ...reading, path, summary: 'Read a webhook' }),
    route({
      ...writing,
      method: 'PUT',
      path,
      summary: 'Change a webhook, or turn it off',
      body: WebhookChanges,
      response: itemOf(webhooks),
      handle: ({ params: { webhook_id }, body, transact }) =>
        transact((tx) => changeWebhook(tx, webhook_id, body).then(() => get(tx, webhooks, webhook_id))),
    }),
    route({
      ...writing,
      method: 'DELETE',
      path,
      summary: 'Delete a webhook. What is still pending is not sent',
      handle: ({ params, transact }) => transact((tx) => deleteWebhook(tx, params.webhook_id)),
    }),
    route({
      ...writing,
      method: 'POST',
      path: `${path}/rotate_secret`,
      summary: `Replace a webhook's secret. The former one also signs for ${webhookLimits.formerSecretHours} hours`,
      response: WithSecret,
      handle: ({ params, transact }) =>
        transact(async (tx) => {
          const { id, secret } = await rotateSecret(tx, vault, params.webhook_id);
          return { ...(await get(tx, webhooks, id)), secret };
        }),
    }),
    route({
      ...writing,
      method: 'POST',
      path: `${path}/test`,
      summary: 'Send a `webhook.test` event',
      status: 202,
      response: itemOf(deliveries),
      handle: ({ params, transact }) =>
        transact(async (tx) => get(tx, deliveries, await sendTest(tx, params.webhook_id))),
    }),
    childListRoute(deliveries, {
      ...reading,
      path: `${path}/deliveries`,
      summary: `List a webhook's deliveries of the last ${webhookLimits.logDays} days`,
      parent: webhooks,
    }),
    route({
      ...writing,
      method: 'POST',
      path: `${path}/deliveries/{delivery_id}/resend`,
      summary: 'Send a delivery again now, with the same `webhook-id`',
      status: 202,
      response: itemOf(deliveries),
      handle: ({ params: { webhook_id, delivery_id }, transact }) =>
        transact((tx) => resend(tx, webhook_id, delivery_id).then(() => get(tx, deliveries, delivery_id))),
    }),
  ];
}
