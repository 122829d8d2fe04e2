import { randomUUID } from 'node:crypto';
import { fillInvoices } from '../../billing/testing/billing';
import { addDeck, leaveUnrated } from '../../billing/rating/testing/rating';
import { staffBusiness } from '../../business/testing/business';
import { recordedCall, stagedUpload } from '../../calls/testing/calls';
import { stockCatalogue } from '../../catalogue/testing/catalogue';
import { addFailedJob } from '../../core/jobs/testing/failedJob';
import { startReceiver } from '../../events/testing/receiver';
import { fillDialPlan } from '../../extensions/testing/dialPlan';
import { colleague } from '../../identity/testing/people';
import { asteriskRow } from '../../imports/testing/callFiles';
import { csv } from '../../imports/testing/files';
import { fillMailbox } from '../../messages/testing/messages';
import { fillOffice } from '../../office/testing/office';
import { newDeviceOrder, newPortIn, newVideo } from '../orders';
import type { TestPartner } from '../testServer';

export const receiver = await startReceiver();
export const outsideNumber = '+19075550177';

type Ids = Record<string, string>;

interface Basics extends TestPartner {
  customer: { id: string; email: string };
  line: { id: string };
  /** The words of what the test needs, unless it needs everything. */
  needed?: string[];
}

const made = async (making: Promise<{ id: string }>) => (await making).id;

/**
 * What a customer and their partner can have besides a line, under the names of the ids that each gives. An id is named
 * as the path parameter that takes it, so a new kind of thing needs only a line here.
 */
const extras: Record<string, (basics: Basics) => Promise<string | Ids>> = {
  plan_id: ({ staff }) =>
    made(staff.post('/v2/plans', { name: randomUUID(), price: 999, charge_model: 'flat_fee' })),
  import: async ({ staff, customer }) => {
    await staff.post('/v2/imports/customers', Buffer.from(`email,name\n${customer.email},Ada Núñez`));
    return {};
  },
  import_id: async ({ staff }) => {
    await staff.post(
      '/v2/imports/calls?tz=UTC',
      csv([asteriskRow({ src: '2125550100', dst: '2125550101' })]),
    );
    return (await staff.get('/v2/imports?kind=calls')).data[0].id;
  },
  user_id: async ({ signInAs, customer }) =>
    (await (await signInAs({ customer_id: customer.id })).get('/v2/me')).identity,
  address_id: ({ add, customer }) => made(add.address(customer.id)),
  note_id: ({ staff, customer }) =>
    made(staff.post(`/v2/customers/${customer.id}/notes`, { body: 'Pays late.' })),
  spare_device_id: ({ add }) => made(add.device()),
  external_id: ({ staff, customer }) =>
    made(staff.post(`/v2/customers/${customer.id}/external_numbers`, { phone_number: outsideNumber })),
  blocked_id: ({ staff, customer, line }) =>
    made(
      staff.post(`/v2/customers/${customer.id}/phone_lines/${line.id}/call_blocking`, {
        phone_number: '2125550100',
      }),
    ),
  softphone_id: ({ staff, line }) =>
    made(staff.post(`/v2/phone_lines/${line.id}/softphones`, { name: 'Mobile' })),
  registrations: async ({ transact, partnerId, customer, line }) => {
    const change = {
      partner_id: partnerId,
      customer_id: customer.id,
      phone_line_id: line.id,
      account_id: line.id,
    };
    await transact((tx) =>
      tx
        .insertInto('registration_changes')
        .values({ ...change, is_online: true })
        .execute(),
    );
    return {};
  },
  contact_id: ({ staff, customer }) =>
    made(staff.post('/v2/contacts', { customer_id: customer.id, name: 'Max', phone_number: '2125550100' })),
  call_id: (basics) => recordedCall(basics, basics.line),
  media_id: stagedUpload,
  'message_id fax_id': (basics) => fillMailbox(basics, basics.line.id),
  port_order_id: ({ staff }) => made(staff.post('/v2/port_orders', newPortIn())),
  device_order_id: async (basics) =>
    made(basics.staff.post('/v2/device_orders', await newDeviceOrder(basics))),
  resource_id: ({ staff }) => made(staff.post('/v2/support/resources', newVideo)),
  'extension_id ring_group_id bridge_id recording_id': (basics) => fillDialPlan(basics, basics.customer.id),
  'business_user_id user_group_id location_id': (basics) => staffBusiness(basics, basics.customer.id),
  'schedule_id menu_id mailbox_id hold_music': (basics) => fillOffice(basics, basics.customer.id),
  'addon_id coupon_id subscription_id': stockCatalogue,
  'billing run_id invoice_id payment_id credit_note_id charge_id tax_rate_id exemption_id': (basics) =>
    fillInvoices(basics, basics.customer.id, basics.needed?.includes('draft')),
  rate_deck_id: (basics) => addDeck(basics, 'prefix,rate\n44,0.02'),
  'unrated_calls margins': (basics) => leaveUnrated(basics, basics.customer.id),
  member_id: ({ staff }) => made(staff.post('/v2/partner/users', colleague())),
  key_id: ({ staff }) => made(staff.post('/v2/partner/api_keys', { name: randomUUID() })),
  partner_id: async ({ partnerId }) => partnerId,
  job_id: addFailedJob,
  alert_id: ({ transact, customer }) => {
    const figures = { since: new Date(), until: new Date(), calls: 1, minutes: 60, usual_minutes: 0 };
    const alert = { customer_id: customer.id, ...figures };
    return made(
      transact((tx) =>
        tx.insertInto('calling_alerts').values(alert).returning('id').executeTakeFirstOrThrow(),
      ),
    );
  },
  async 'webhook_id delivery_id'({ staff }) {
    const { id } = await staff.post('/v2/webhooks', { url: receiver.url, events: ['payment.refunded'] });
    return { webhook_id: id, delivery_id: await made(staff.post(`/v2/webhooks/${id}/test`)) };
  },
  async entry_id({ staff, customer }) {
    await staff.put(`/v2/customers/${customer.id}`, { phone: '5125550142' });
    return (await staff.get(`/v2/audit_log?resource_id=${customer.id}&action=update`)).data[0].id;
  },
  async bulk_change_id({ staff, line, needed }) {
    const change = { action: 'line_settings', settings: { ringback_region: 'GB' }, filter: { id: line.id } };
    const id = await made(staff.post('/v2/bulk_changes', change));
    if (needed?.includes('applied')) await staff.post(`/v2/bulk_changes/${id}/apply`);
    return id;
  },
  async deleted_customer_id({ staff, add }) {
    const id = await made(add.customer());
    await staff.delete(`/v2/customers/${id}`);
    return id;
  },
  async deleted_line_id({ staff, customer }) {
    const lines = `/v2/customers/${customer.id}/phone_lines`;
    const id = await made(staff.post(lines, { primary_number_id: null }));
    await staff.delete(`${lines}/${id}`);
    return id;
  },
  spare_number_id: ({ add }) => made(add.number()),
  spare_port_id: async ({ add }) => (await add.device()).ports[0].id,
};

/**
 * Gives a partner a customer with a line and one of everything else, and some stock. That takes a second, so a test of
 * one operation passes a text that names the ids it needs, and gets only those besides the line.
 */
export async function furnish(partner: TestPartner, needs?: string) {
  const { add } = partner;
  const customer = await add.customer();
  const e911address = await add.address(customer.id);
  const device = await add.device();
  const line = await add.line(customer.id, {
    ports: [device.ports[0].id],
    e911address_id: e911address.id,
    voicemail: { pin: '1000' },
  });
  await partner.staff.put(`/v2/phone_numbers/${line.primary_number_id}`, { cnam: 'Ada' });
  const ids: Ids = {
    customer_id: customer.id,
    device_id: device.id,
    port_id: device.ports[0].id,
    number_id: line.primary_number_id,
    line_id: line.id,
  };

  const needed = needs?.split(/\W+/);
  for (const [names, make] of Object.entries(extras)) {
    if (needed && !names.split(' ').some((name) => needed.includes(name))) continue;
    const result = await make({ ...partner, customer, line, needed });
    Object.assign(ids, typeof result === 'string' ? { [names]: result } : result);
  }
  return { partner, endUser: await partner.signInAs({ customer_id: customer.id }), ids };
}

/** For `furnish`: the operation's path, and the source of its attempt, which names the ids that it reads. */
export function needsOf(operation: string, attempt: object = {}): string {
  return [operation, ...Object.values(attempt)].join(' ');
}

export type Holdings = Awaited<ReturnType<typeof furnish>>;
