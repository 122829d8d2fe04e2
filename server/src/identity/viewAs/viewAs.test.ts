import { withMailbox } from '../../messages/testing/messages';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();

async function viewing() {
  const scene = await withMailbox(server);
  const { customer_id } = scene.line;
  const staff = await scene.signInAs({ first_name: 'Kim', role: 'support' });
  const { access_token, expires_at } = await staff.post(`/v2/customers/${customer_id}/view_as`);
  return { ...scene, customer_id, viewingStaff: staff, expires_at, viewer: server.client(access_token) };
}

test("it shows one customer's area, and the audit log has who looked and what they heard", async () => {
  const { staff, viewer, add, box, leave, customer_id, expires_at } = await viewing();
  await add.line((await add.customer()).id);
  expect(await viewer.get('/v2/me')).toMatchObject({
    entity: 'customer',
    entity_id: customer_id,
    read_only: true,
    views_until: expires_at,
  });
  expect(Date.parse(expires_at) - Date.now()).toBeLessThanOrEqual(30 * 60_000);
  expect((await viewer.get('/v2/phone_lines?embed=voicemail')).data).toMatchObject([
    { customer_id, voicemail: { pin: null } },
  ]);

  await viewer.get(`${box}/messages/${await leave()}/audio`);
  expect((await staff.get('/v2/audit_log?action=in:view_as,open&sort=created_at')).data).toMatchObject([
    { action: 'view_as', user_name: 'Kim Staff', customer_id },
    { action: 'open', user_name: 'Kim Staff', customer_id },
  ]);
});

test.each([
  [
    'its time is up',
    ({ transact }) =>
      transact((tx) =>
        tx
          .updateTable('sessions')
          .set({ expires_at: new Date(0) })
          .where('opened_from', 'is not', null)
          .execute(),
      ),
  ],
  ['they sign out', ({ viewingStaff }) => viewingStaff.post('/v2/auth/logout')],
  ['the customer is deleted', ({ staff, customer_id }) => staff.delete(`/v2/customers/${customer_id}`)],
])('it ends when %s', async (_, end) => {
  const scene = await viewing();
  await end(scene);
  expect((await scene.viewer.send('GET', '/v2/me')).status).toBe(401);
});

test('leaving it leaves them signed in', async () => {
  const { viewer, viewingStaff } = await viewing();
  await viewer.post('/v2/auth/logout');
  expect([
    (await viewer.send('GET', '/v2/me')).status,
    (await viewingStaff.send('GET', '/v2/me')).status,
  ]).toEqual([401, 200]);
});
