import { mutation, query, type Schemas } from './operations';

export type Webhook = Schemas['Webhook'];
export type WebhookDelivery = Schemas['WebhookDelivery'];

const reads = ['webhooks'] as const;
const writes = reads;
const webhook = '/v2/webhooks/{webhook_id}';

export const listWebhooks = query('/v2/webhooks', { reads });
export const createWebhook = mutation('post', '/v2/webhooks', { writes });
export const updateWebhook = mutation('put', webhook, { writes });
export const deleteWebhook = mutation('delete', webhook, { writes });
export const rotateWebhookSecret = mutation('post', `${webhook}/rotate_secret`, { writes });
export const testWebhook = mutation('post', `${webhook}/test`, { writes });
export const listWebhookDeliveries = query(`${webhook}/deliveries`, { reads });
export const resendWebhookDelivery = mutation('post', `${webhook}/deliveries/{delivery_id}/resend`, {
  writes,
});
