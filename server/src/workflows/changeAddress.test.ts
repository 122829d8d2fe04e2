import { sql } from 'kysely';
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

test('a line without a number still borrows one for 911 after the move', async () => {
  const { id } = await add.customer();
  const [old, fresh] = [await add.address(id), await add.address(id)];
  const main = await add.line(id, { e911address_id: old.id });
  const phone = await add.device();
  const desk = await add.line(id, { e911address_id: old.id, ports: [phone.ports[0].id] });
  await staff.put(`/v2/devices/${phone.id}`, { e911address_id: old.id });
  await server.runJobs();
  await staff.post(`/v2/phone_numbers/${desk.primary_number_id}/disconnect`);

  await staff.post(`/v2/customers/${id}/addresses/${old.id}/move_e911`, { e911address_id: fresh.id });
  await server.runJobs();
  const { rows } = await sql`select stand_in_number(${desk.id}) as number`.execute(server.database.owner);
  expect(rows).toEqual([{ number: main.number }]);
});
