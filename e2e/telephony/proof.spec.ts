import { outside } from './support/Carrier';
import { expect, test } from './support/test';

test('an external number is not shown before it is proven, and is called with a code', async ({
  seat,
  world,
}) => {
  const { staff, carrier } = world;
  const line = await seat();
  const phone_number = outside.listens;
  // The first of the customer's numbers is the one that a code is sent from.
  const owned = await staff.get(`/v2/phone_numbers?customer_id=${line.customer_id}&sort=number&limit=1`);
  await carrier.sell(owned.data[0].number);
  const { id } = await staff.post(`/v2/customers/${line.customer_id}/external_numbers`, { phone_number });
  await line.set('', { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: phone_number });
  const phone = await line.plugIn();
  phone.dial(outside.busy);
  await phone.next('CALL_CLOSED');
  expect(carrier.calls).toEqual([`+${line.number} > ${outside.busy}`]);

  await staff.post(`/v2/phone_numbers/${id}/proof/call`, {});
  await expect.poll(() => carrier.calls.at(-1)).toMatch(new RegExp(`^\\+1\\d{10} > \\${phone_number}$`));
  await expect.poll(() => carrier.secondsHeard(), { timeout: 40_000 }).toBeGreaterThan(8);
});
