import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();

test('a new default leaves responders at the old address, which says so, until its numbers are moved', async () => {
  const { id } = await add.customer();
  const [old, fresh] = [await add.address(id), await add.address(id)];
  const line = await add.line(id, { e911address_id: old.id });
  const url = `/v2/customers/${id}/addresses`;
  const registered = async () =>
    (await staff.get(`${url}?sort=created_at`)).data.map((address) => address.e911_numbers);
  const move = (e911address_id: string) =>
    staff.send('POST', `${url}/${old.id}/move_e911`, { e911address_id });
  await staff.put(`${url}/${fresh.id}`, { default: true });
  expect(await registered()).toEqual([1, 0]);

  expect((await move((await add.address((await add.customer()).id)).id)).status).toBe(422);
  await move(fresh.id);
  expect(await registered()).toEqual([0, 1]);
  await server.runJobs();
  expect(await staff.get(`/v2/phone_numbers/${line.primary_number_id}`)).toMatchObject({
    e911address_id: fresh.id,
    e911_status: 'active',
  });
});
