import { formatMac } from '@patchbay/shared-api/rules';
import { shop } from '../catalogue/testing/catalogue';
import { inDays, newPortIn } from '../testing/orders';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff, add } = partner;
const store = shop(partner);

const customer = await add.customer();
const address = await add.address(customer.id);
const phone = await add.device();
const line = await add.line(customer.id, {
  name: 'Front Desk',
  ports: [phone.ports[0].id],
  e911address_id: address.id,
});
await staff.put(`/v2/devices/${phone.id}`, { byod: true });
await staff.post('/v2/port_orders', newPortIn({ customer_id: customer.id, numbers: ['9075550170'] }));
const departure = await staff.post('/v2/port_orders', {
  direction: 'out',
  numbers: [line.number],
  carrier: 'New Bell',
  requested_date: inDays(0),
});
const [plan, addon, coupon] = [await store.plan(), await store.addon(), await store.coupon()];
const held = await store.subscribe({
  customer_id: customer.id,
  plan_id: plan.id,
  addon_ids: [addon.id],
  coupon_ids: [coupon.id],
});

const who = [customer.display_name];
const lines = [line.label];
const numbers = [line.number_display];
const phones = [`${phone.model_name} ${formatMac(phone.mac)}`];
const losses = { customers_losing: who, primaries_lost: lines };

test.each([
  [
    'customers/impact/delete',
    customer.id,
    who,
    {
      lines_ended: lines,
      numbers_aged: numbers,
      arrivals_aged: ['(907) 555-0170'],
      own_phones_removed: phones,
      subscriptions_cancelled: [plan.name],
      users_removed: who,
    },
  ],
  [
    'customers/impact/disable',
    customer.id,
    who,
    { lines_stopped: lines, users_signed_out: who, subscriptions_continue: [plan.name] },
  ],
  [
    'customers/impact/suspend',
    customer.id,
    who,
    { lines_barred: lines, subscriptions_continue: [plan.name] },
  ],
  [
    'addresses/impact/delete',
    address.id,
    [expect.stringContaining(address.street_name)],
    { numbers_registered: numbers },
  ],
  ['devices/impact/stop', phone.id, phones, { lines_without_phone: lines }],
  ['devices/impact/unassign', phone.id, phones, { lines_without_phone: lines, own_phones_stocked: phones }],
  ['phone_numbers/impact/disconnect', line.primary_number_id, numbers, losses],
  ['phone_numbers/impact/delete', line.primary_number_id, numbers, { orders_open: numbers, ...losses }],
  ['phone_numbers/impact/suspend', line.primary_number_id, numbers, { lines_unreached: lines }],
  ['port_orders/impact/complete', departure.id, numbers, losses],
  ['plans/impact/archive', plan.id, [plan.name], { subscriptions_continue: who }],
  ['addons/impact/archive', addon.id, [addon.name], { subscriptions_continue: who }],
  ['coupons/impact/archive', coupon.id, [coupon.name], { subscriptions_continue: who }],
  ['subscriptions/impact/cancel', held.id, [`${who[0]} · ${plan.name}`], { lines_unbilled: lines }],
])('%s names its subject and what depends on it', async (path, id, subjects, effects) => {
  const answer = await staff.get(`/v2/${path}?ids=${id}`);
  expect(answer.subjects.names).toEqual(subjects);
  expect(Object.fromEntries(answer.effects.map(({ kind, names }) => [kind, names]))).toEqual(effects);
});

test("a phone, its port and a number each carry their line's label", async () => {
  const device = await staff.get(`/v2/devices/${phone.id}?embed=ports`);
  const number = await staff.get(`/v2/phone_numbers/${line.primary_number_id}`);
  expect([device, device.ports[0], number].map(({ line_label }) => line_label)).toEqual(
    Array(3).fill(`Front Desk · ${line.number_display}`),
  );
});
