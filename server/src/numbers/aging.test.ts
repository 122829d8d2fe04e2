import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function disconnected() {
  const partner = await server.addPartner();
  const { id: customer_id } = await partner.add.customer();
  const { id } = await partner.add.number();
  const path = `/v2/phone_numbers/${id}`;
  await partner.staff.post(`${path}/assign`, { customer_id });
  await partner.staff.post(`${path}/disconnect`);
  return { ...partner, id, path, customer_id };
}

test('an aging number can go back to its last customer, and to no other', async () => {
  const { staff, add, path, customer_id } = await disconnected();
  expect((await staff.get(path)).former_customer_id).toBe(customer_id);
  const other = await staff.send('POST', `${path}/assign`, { customer_id: (await add.customer()).id });
  expect(other.status).toBe(409);
  expect(await staff.post(`${path}/assign`, { customer_id })).toMatchObject({
    status: 'enabled',
    is_aging: false,
    former_customer_id: null,
  });
});

test('it can be the primary number of a new line of theirs', async () => {
  const { add, id, customer_id } = await disconnected();
  expect((await add.line(customer_id, { primary_number_id: id })).primary_number_id).toBe(id);
});

test('it counts as available once it has aged', async () => {
  const { staff, id, transact } = await disconnected();
  const available = async () => [
    (await staff.get('/v2/phone_numbers/stats')).total_in_inventory,
    (await staff.get('/v2/phone_numbers?is_available=true')).total,
  ];
  expect(await available()).toEqual([0, 0]);
  await transact((tx) =>
    tx
      .updateTable('phone_numbers')
      .set({ aging_until: new Date(0) })
      .where('id', '=', id)
      .execute(),
  );
  expect(await available()).toEqual([1, 1]);
});
