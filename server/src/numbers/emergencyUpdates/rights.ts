import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { forbidden } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { phoneNumbers } from '../resource';
import type { EmergencyUpdates } from './schemas';

/**
 * Does part of an end user's transaction with the reseller's reach, and still in the user's name. A business user sees
 * neither an address that no number of theirs has yet, nor the staff to be told. If `work` throws, roll back.
 */
export async function withResellersReach<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result> {
  const enter = (customer: string) =>
    sql`select set_config('app.customer_id', ${customer}, true)`.execute(tx);
  const { customer } = await tx
    .selectNoFrom(sql<string>`current_setting('app.customer_id')`.as('customer'))
    .executeTakeFirstOrThrow();
  await enter('');
  const result = await work();
  await enter(customer);
  return result;
}

/** Of the customer's numbers that the caller can see, those whose emergency address the customer may change. */
export async function changeableNumbers(tx: Tx, customerId: string): Promise<EmergencyUpdates['numbers']> {
  const allowed = await tx
    .selectFrom('phone_numbers as numbers')
    .innerJoin('phone_lines as lines', 'lines.id', 'numbers.phone_line_id')
    .select(['numbers.id', 'e911_update_error as error'])
    .where('numbers.customer_id', '=', customerId)
    .where('numbers.status', 'in', ['enabled', 'disabled'])
    // Every line needs an address. Whether a further number has one, which the carrier charges for, is up to staff.
    .where(sql<boolean>`(usage = 'primary_number' or e911enabled)`)
    .where(
      sql<boolean>`(features ->> 'e911_update')::boolean and 'e911_update' <> all (unconfirmed_settings)`,
    )
    .orderBy('number')
    .execute();
  const shared = await withResellersReach(tx, () => sharedNumbers(tx, customerId));
  return allowed.filter(({ id }) => !shared.has(id));
}

/** The ids of the numbers that a location's seats, or other lines without a number, show to 911. They must stay where those are. */
async function sharedNumbers(tx: Tx, customerId: string): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    select emergency_number_id as id from locations where customer_id = ${customerId}
    union
    select lent.id
      from phone_lines as lines
           cross join lateral stand_in_number(lines.id) as shown
           join phone_numbers as lent on lent.customer_id = lines.customer_id and lent.number = shown
     where lines.customer_id = ${customerId} and lent.phone_line_id <> lines.id
       and not exists (select from phone_numbers where phone_line_id = lines.id and usage = 'primary_number')`.execute(
    tx,
  );
  return new Set(rows.map(({ id }) => id));
}

/** Returns the number's customer. */
export async function checkMayChange(tx: Tx, numberId: string): Promise<string> {
  const { customer_id, number_display } = await get(tx, phoneNumbers, numberId);
  if (customer_id && (await changeableNumbers(tx, customer_id)).some(({ id }) => id === numberId))
    return customer_id;
  throw forbidden(`Only your provider can change the emergency address of ${number_display}.`);
}
