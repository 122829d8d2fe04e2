import { street } from '../../testing/fixtures';
import { filing, inDays, newPortIn, uploadDocuments } from '../../testing/orders';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();

test.each([
  [{}, { status: 'completed' }],
  [{ requested_date: inDays(5) }, { status: 'confirmed' }],
  [{ address: { ...street, postal_code: '00000' } }, { status: 'rejected' }],
])('an order filed with %j ends up %j', async (changes, outcome) => {
  const { staff } = await server.addPartner();
  const { id } = await staff.post('/v2/port_orders', newPortIn());
  await uploadDocuments(staff, id);
  await staff.post(`/v2/port_orders/${id}/file`, { ...filing, ...changes });
  await server.runJobs();
  expect(await staff.post(`/v2/port_orders/${id}/refresh`)).toMatchObject(outcome);
});

test('a number that may be real is not portable', async () => {
  const { staff } = await server.addPartner();
  expect(await staff.post('/v2/portability_checks', { numbers: ['4062220100'] })).toMatchObject({
    simulated: true,
    data: [{ portable: false }],
  });
});
