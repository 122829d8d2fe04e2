import type { Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Users } from '../core/database/tables.generated';
import { vacateLine } from './handover';

/** A line that comes back without its user must not give their messages and logins to the next one. */
export async function vacateLostSeats(tx: Tx, formerUsers: Selectable<Users>[]): Promise<void> {
  for (const { id, customer_id, phone_line_id } of formerUsers) {
    if (!customer_id || !phone_line_id) continue;
    const seated = await tx
      .selectFrom('users')
      .select('id')
      .where((eb) => eb.and({ id, phone_line_id }))
      .executeTakeFirst();
    if (!seated) await vacateLine(tx, { customer_id, id: phone_line_id });
  }
}
