import { startTestServer } from '../testing/testServer';

const { add, transact } = await (await startTestServer()).addPartner();
const { id: customer_id } = await add.customer();
const line = await add.line(customer_id);
const spare = await add.number();
const held = { customer_id, status: 'enabled' };

test.each([
  ['one_primary_number_per_line', { ...held, phone_line_id: line.id, usage: 'primary_number' }],
  ['unassigned_means_no_line', { ...held, phone_line_id: line.id }],
  ['unassigned_means_no_line', { ...held, usage: 'virtual_number' }],
  ['only_a_customers_number_has_a_line_or_address', { phone_line_id: line.id, usage: 'virtual_number' }],
  ['no_e911_without_an_address', { ...held, e911enabled: true, e911_status: 'pending' }],
  ['one_holder_per_number', { number: line.number }],
])('the database itself holds %s', async (constraint, changes) => {
  const update = transact((tx) =>
    tx.updateTable('phone_numbers').set(changes).where('id', '=', spare.id).execute(),
  );
  await expect(update).rejects.toMatchObject({ constraint });
});
