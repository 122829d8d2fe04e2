import { addGroup } from '../business/groups';
import { addLocation } from '../business/locations';
import type { Tx } from '../core/database/Database';
import { createUser } from '../identity/users';

const people = [
  ['Nora', 'Castillo'],
  ['Owen', 'Brandt'],
  ['Mei', 'Tanaka'],
  ['Luis', 'Ferrer'],
  ['Ines', 'Duarte'],
] as const;

/** Seats people at the line extensions, in two groups and one location. None of them has a password. */
export async function seedBusinessUsers(tx: Tx): Promise<void> {
  const desks = await tx
    .selectFrom('extensions')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .select(['extensions.id', 'customer_id', 'phone_line_id', 'account_number', 'timezone'])
    .where('phone_line_id', 'is not', null)
    .orderBy('extension')
    .execute();

  for (const customer_id of new Set(desks.map((desk) => desk.customer_id))) {
    const own = desks.filter((desk) => desk.customer_id === customer_id);
    const userIds: string[] = [];
    for (const [index, [first_name, last_name]] of people.entries()) {
      const desk = own[index];
      if (!desk) break;
      const email = `${first_name.toLowerCase()}@office${desk.account_number}.example`;
      const seat = { customer_id, is_business_user: true, invited: true, phone_line_id: desk.phone_line_id };
      userIds.push(await createUser(tx, { first_name, last_name, email, ...seat }));
    }
    await addGroup(tx, customer_id, {
      name: 'Front Office',
      member_ids: userIds.slice(0, 1),
      locked_settings: ['call_forwarding', 'call_recording'],
    });
    await addGroup(tx, customer_id, { name: 'Management', member_ids: userIds.slice(1) });

    const address = await tx
      .selectFrom('addresses')
      .select('id')
      .where((eb) => eb.and({ customer_id, is_default: true }))
      .executeTakeFirst();
    await addLocation(tx, customer_id, {
      name: 'Main Office',
      timezone: own[0]?.timezone ?? 'UTC',
      address_id: address?.id,
      extension_ids: own.map(({ id }) => id),
    });
  }
}
