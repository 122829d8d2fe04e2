import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();

test('every entry of an onboarding names what it is about', async () => {
  const customer = await add.customer();
  const number = await staff.post('/v2/phone_numbers', { phone_number: '15125550142' });
  const device = await add.device({ macs: ['80:5E:C0:AB:CD:01'] });
  await add.line(customer.id, { primary_number_id: number.id, ports: [device.ports[0].id] });

  const { data } = await staff.get('/v2/audit_log?limit=100');
  expect(Object.fromEntries(data.map((entry) => [entry.resource, entry.resource_name]))).toMatchObject({
    customers: customer.display_name,
    devices: '805EC0ABCD01',
    ports: '805EC0ABCD01 #1',
    phone_numbers: '(512) 555-0142',
    phone_lines: '(512) 555-0142',
    voicemail_boxes: '(512) 555-0142',
  });
});
