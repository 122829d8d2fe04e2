import { randomUUID } from 'node:crypto';
import { createUser } from '../../identity/users';
import { freshEmail } from '../../testing/fixtures';
import type { TestPartner, TestServer } from '../../testing/testServer';

let extensionsMade = 0;

export function newBusinessUser(phone_line_id: string) {
  const extension = String(52000 + ++extensionsMade);
  return { first_name: 'Bea', last_name: 'Okafor', email: freshEmail(), extension, phone_line_id };
}

/** Gives a customer a user who has no line yet, a group and a location. */
export async function staffBusiness({ staff, transact }: TestPartner, customerId: string) {
  const add = async (what: string, body: object): Promise<string> =>
    (await staff.post(`/v2/customers/${customerId}/${what}`, body)).id;
  const user = {
    first_name: 'Bo',
    last_name: 'Lind',
    email: freshEmail(),
    customer_id: customerId,
    is_business_user: true,
  };
  return {
    business_user_id: await transact((tx) => createUser(tx, user)),
    user_group_id: await add('user_groups', { name: randomUUID() }),
    location_id: await add('locations', { name: randomUUID(), timezone: 'America/Chicago' }),
  };
}

export async function signInUser(
  server: TestServer,
  { partnerId }: TestPartner,
  user: { id: string; customer_id: string },
) {
  const scope = { partnerId, userId: user.id, customerId: user.customer_id };
  return server.client(await server.services.sessions.open(scope, false));
}
