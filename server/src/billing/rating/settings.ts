import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { invalid } from '../../core/http/Problem';
import type { RatingSettings } from './schemas';

export async function readRatingSettings(tx: Tx): Promise<RatingSettings> {
  const stored = await tx
    .selectFrom('rating_settings')
    .select(['default_deck_id', 'cost_deck_id'])
    .executeTakeFirst();
  return stored ?? { default_deck_id: null, cost_deck_id: null };
}

export async function changeRatingSettings(
  tx: Tx,
  changes: Partial<RatingSettings>,
): Promise<RatingSettings> {
  await sql`insert into rating_settings default values on conflict do nothing`.execute(tx);
  await tx
    .updateTable('rating_settings')
    // Naming the id keeps the statement valid when nothing else is given.
    .set({ id: sql`id`, ...changes })
    .execute()
    .catch(
      explain({
        default_deck_exists: () => invalid({ default_deck_id: 'There is no such rate deck.' }),
        cost_deck_exists: () => invalid({ cost_deck_id: 'There is no such rate deck.' }),
      }),
    );
  return readRatingSettings(tx);
}
