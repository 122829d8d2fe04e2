import { randomUUID } from 'node:crypto';
import { apiAs } from '../telephony/support/api';

let macsMade = 0;

/** A business in the demo with a number, two seats and a desk phone, and no call flow yet. */
export async function newOffice(portalUrl: string) {
  const staff = await apiAs(portalUrl, 'partner@demo.example');
  const person = { first_name: 'Dana', last_name: 'Lake', email: `${randomUUID()}@lakeside.example` };
  const { id: customer_id } = await staff.post('/v2/customers', {
    type: 'business',
    business_name: 'Lakeside Dental',
    ...person,
  });
  const base = `/v2/customers/${customer_id}`;
  const [offer] = (await staff.get('/v2/number_inventory?state=TX&limit=1')).data;
  const number = await staff.post('/v2/phone_numbers', { phone_number: offer.phone_number });
  await staff.post(`/v2/phone_numbers/${number.id}/assign`, { customer_id });

  const [model] = (await staff.get('/v2/device_models?model_name=T54W')).data;
  const [device] = (
    await staff.post('/v2/devices', {
      model_id: model.id,
      macs: [`805EC0AA${String(++macsMade).padStart(4, '0')}`],
    })
  ).data;
  const [port] = (await staff.get(`/v2/devices/${device.id}/ports?sort=port_number`)).data;
  const member_ids = [];
  for (const [extension, display_name, ports] of [
    ['101', 'Ann', [port.id]],
    ['102', 'Bob', []],
  ]) {
    const { id: phone_line_id } = await staff.post(`${base}/phone_lines`, { primary_number_id: null, ports });
    member_ids.push((await staff.post(`${base}/extensions`, { extension, display_name, phone_line_id })).id);
  }
  const hours = [{ day: 'mon', from: '08:00', to: '17:00' }];
  const setUp = () => staff.post(`${base}/office`, { number_id: number.id, hours, member_ids });
  return { staff, base, number, device, setUp, flows: `/call_flows?customer_id=${customer_id}` };
}
