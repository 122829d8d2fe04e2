import { newVideo } from '../testing/orders';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const { staff, add, signInAs } = await server.addPartner();

test.each(['javascript:alert(1)', 'ftp://videos.example', '//videos.example', 'https://'])(
  '%s is no link',
  async (url) => {
    const { body } = await staff.send('POST', '/v2/support/resources', { ...newVideo, url });
    expect(body.errors).toHaveProperty('url');
  },
);

test("an end user sees the reseller's webinars and support address", async () => {
  const { id } = await staff.post('/v2/support/resources', newVideo);
  await staff.send('PUT', `/v2/support/resources/${id}`, { kind: 'webinar', date: '2027-03-01' });
  await staff.send('PUT', '/v2/partner/settings', { support_email: 'help@reseller.example' });
  const endUser = await signInAs({ customer_id: (await add.customer()).id });
  expect((await endUser.get('/v2/support/resources')).data).toMatchObject([
    { kind: 'webinar', date: '2027-03-01' },
  ]);
  expect((await endUser.get('/v2/support/contact')).email).toBe('help@reseller.example');
});
