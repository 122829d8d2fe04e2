import { randomUUID } from 'node:crypto';
import { staffBusiness } from '../../business/testing/business';
import { recordedCall, stagedUpload } from '../../calls/testing/calls';
import { stockCatalogue } from '../../catalogue/testing/catalogue';
import { addFailedJob } from '../../core/jobs/testing/failedJob';
import { fillDialPlan } from '../../extensions/testing/dialPlan';
import { colleague } from '../../identity/testing/people';
import { fillMailbox } from '../../messages/testing/messages';
import { newDeviceOrder, newPortIn, newVideo } from '../orders';
import type { TestPartner } from '../testServer';

export const outsideNumber = '+19075550177';

/**
 * Gives a partner a customer with one of everything, and some stock. Each id is named as the path parameter
 * that takes it, so a new kind of thing needs only a line here.
 */
export async function furnish(partner: TestPartner) {
  const { add, staff } = partner;
  const customer = await add.customer();
  const e911address = await add.address(customer.id);
  const device = await add.device();
  const line = await add.line(customer.id, {
    ports: [device.ports[0].id],
    e911address_id: e911address.id,
    voicemail: { pin: '1000' },
  });
  const plan = await staff.post('/v2/plans', { name: randomUUID(), price: 999, charge_model: 'flat_fee' });
  await staff.post('/v2/imports/customers', Buffer.from(`email,name\n${customer.email},Ada Núñez`));

  return {
    partner,
    endUser: await partner.signInAs({ customer_id: customer.id }),
    ids: {
      user_id: (await (await partner.signInAs({ customer_id: customer.id })).get('/v2/me')).identity,
      customer_id: customer.id,
      address_id: (await add.address(customer.id)).id,
      device_id: device.id,
      port_id: device.ports[0].id,
      spare_device_id: (await add.device()).id,
      number_id: line.primary_number_id,
      external_id: (
        await staff.post(`/v2/customers/${customer.id}/external_numbers`, { phone_number: outsideNumber })
      ).id,
      line_id: line.id,
      blocked_id: (
        await staff.post(`/v2/customers/${customer.id}/phone_lines/${line.id}/call_blocking`, {
          phone_number: '2125550100',
        })
      ).id,
      contact_id: (
        await staff.post('/v2/contacts', {
          customer_id: customer.id,
          name: 'Max',
          phone_number: '2125550100',
        })
      ).id,
      call_id: await recordedCall(partner, line),
      media_id: await stagedUpload(partner),
      ...(await fillMailbox(partner, line.id)),
      port_order_id: (await staff.post('/v2/port_orders', newPortIn())).id,
      device_order_id: (await staff.post('/v2/device_orders', await newDeviceOrder(partner))).id,
      resource_id: (await staff.post('/v2/support/resources', newVideo)).id,
      ...(await fillDialPlan(partner, customer.id)),
      ...(await staffBusiness(partner, customer.id)),
      plan_id: plan.id,
      ...(await stockCatalogue(partner)),
      member_id: (await staff.post('/v2/partner/users', colleague())).id,
      key_id: (await staff.post('/v2/partner/api_keys', { name: randomUUID() })).id,
      job_id: await addFailedJob(partner),
      spare_number_id: (await add.number()).id,
      spare_port_id: (await add.device()).ports[0].id,
    },
  };
}

export type Holdings = Awaited<ReturnType<typeof furnish>>;
