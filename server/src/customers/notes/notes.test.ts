import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { staff, add, signInAs } = await server.addPartner();

test('a note is signed, and its writing, changing and deleting are audited', async () => {
  const url = `/v2/customers/${(await add.customer()).id}/notes`;
  const { first_name, last_name } = await staff.get('/v2/me');
  const note = await staff.post(url, { body: ' Pays late.\nCall first. ' });
  expect(note).toMatchObject({ body: 'Pays late.\nCall first.', author_name: `${first_name} ${last_name}` });
  await staff.put(`${url}/${note.id}`, { body: 'Pays on time.' });
  expect((await staff.get(url)).data).toMatchObject([{ body: 'Pays on time.' }]);
  await staff.delete(`${url}/${note.id}`);
  expect((await staff.get(url)).total).toBe(0);
  expect((await staff.get(`/v2/audit_log?resource_id=${note.id}`)).total).toBe(3);
});

test("a note is not reached by its customer, or through another's path", async () => {
  const { id } = await add.customer();
  const note = await staff.post(`/v2/customers/${id}/notes`, { body: 'Pays late.' });
  const endUser = await signInAs({ customer_id: id });
  expect((await endUser.send('GET', `/v2/customers/${id}/notes`)).status).toBe(403);
  expect(JSON.stringify((await endUser.send('GET', '/v2/audit_log')).body)).not.toContain('Pays late');
  expect(
    (await staff.send('DELETE', `/v2/customers/${(await add.customer()).id}/notes/${note.id}`)).status,
  ).toBe(404);
});
