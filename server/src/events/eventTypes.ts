import type { EventType } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { id, object, oneOf, timestamp } from '../core/schema';

/** Sent only when it is asked for, and about the webhook itself. */
export const testEvent = 'webhook.test';

/** The resource that is each event's `data`, and when it happens. Triggers write them: see `emit_on` in the schema. */
export const eventTypes: Record<EventType | typeof testEvent, { resource: string; summary: string }> = {
  'customer.created': { resource: 'Customer', summary: 'A customer was added' },
  'customer.updated': { resource: 'Customer', summary: "A customer's profile or status changed" },
  'customer.deleted': { resource: 'Customer', summary: 'A customer was deleted' },
  'customer.restored': { resource: 'Customer', summary: 'A deleted customer was restored' },
  'line.created': { resource: 'PhoneLine', summary: 'A line was added or restored' },
  'line.updated': { resource: 'PhoneLine', summary: "A line's name, extension or own settings changed" },
  'line.deleted': { resource: 'PhoneLine', summary: 'A line was deleted' },
  'number.created': {
    resource: 'PhoneNumber',
    summary: 'A number was ordered, imported, brought in or restored',
  },
  'number.updated': { resource: 'PhoneNumber', summary: 'A number changed, in any way' },
  'number.assigned': { resource: 'PhoneNumber', summary: 'A number went to a customer' },
  'number.unassigned': { resource: 'PhoneNumber', summary: 'A number left its customer' },
  'number.deleted': { resource: 'PhoneNumber', summary: 'A number was deleted' },
  'phone.offline': { resource: 'Port', summary: "A device's port stopped being registered" },
  'phone.online': { resource: 'Port', summary: "A device's port registered" },
  'softphone.offline': { resource: 'PhoneLine', summary: "A line's own login stopped being registered" },
  'softphone.online': { resource: 'PhoneLine', summary: "A line's own login registered" },
  'call.ended': {
    resource: 'Call',
    summary: 'A call ended. One between two of your lines has a record for each',
  },
  'voicemail.received': { resource: 'VoicemailMessage', summary: 'A message was left' },
  'fax.received': { resource: 'FaxMessage', summary: 'A fax arrived' },
  'fax.delivered': { resource: 'FaxMessage', summary: 'A fax was delivered' },
  'fax.failed': { resource: 'FaxMessage', summary: 'A fax could not be delivered' },
  'fraud.suspected': { resource: 'CallingAlert', summary: 'A customer is calling far more than usual' },
  'invoice.finalized': { resource: 'Invoice', summary: 'An invoice was issued' },
  'invoice.paid': { resource: 'Invoice', summary: 'An invoice was paid in full' },
  'invoice.voided': { resource: 'Invoice', summary: 'An invoice was voided' },
  'invoice.written_off': { resource: 'Invoice', summary: 'An invoice was written off' },
  'payment.received': { resource: 'Payment', summary: 'A payment was recorded' },
  'payment.refunded': { resource: 'Payment', summary: 'A payment was refunded, in whole or in part' },
  [testEvent]: { resource: 'Webhook', summary: 'Someone asked for a test' },
};

const Gone = Type.Object(
  { id: id() },
  { description: 'A record that no longer exists: its id, and those of its customer and line' },
);

const headers = {
  'webhook-id': 'The same in every attempt, so a repeat can be told',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970',
  'webhook-signature': 'As Standard Webhooks defines it. For a day after a rotation there are two',
};

/** The `webhooks` of the OpenAPI document. */
export function describeEvents(): Record<string, object> {
  const described = Object.entries(eventTypes).map(([type, { resource, summary }]) => {
    const data = Type.Unsafe({ anyOf: [{ $ref: `#/components/schemas/${resource}` }, Gone] });
    const schema = object({ type: oneOf([type]), timestamp: timestamp(), data });
    const post = {
      summary,
      tags: ['Webhooks'],
      parameters: Object.entries(headers).map(([name, description]) => ({
        name,
        description,
        in: 'header',
        required: true,
        schema: Type.String(),
      })),
      requestBody: { required: true, content: { 'application/json': { schema } } },
      responses: { '2XX': { description: 'Taken. Any other answer, or none, is tried again for a day' } },
    };
    return [type, { post }];
  });
  return Object.fromEntries(described);
}
