import type { Tx } from '../core/database/Database';

/** The number that a job is about, as people read it. */
export async function shownNumber({ id }: { id: string }, tx: Tx): Promise<string | undefined> {
  const found = await tx
    .selectFrom('phone_numbers')
    .select('number_display')
    .where('id', '=', id)
    .executeTakeFirst();
  return found?.number_display;
}
