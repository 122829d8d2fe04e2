import { sql } from 'kysely';
import type { Tx } from './Database';

type Settings = Partial<Record<'user_id' | 'change_id' | 'revert_needs' | 'restoring', string>>;

/** Does part of a transaction under other settings than its scope's. If `work` throws, rolling back restores them. */
export async function withSettings<Result>(
  tx: Tx,
  settings: Settings,
  work: () => Promise<Result>,
): Promise<Result> {
  const former = await swap(tx, settings);
  const result = await work();
  await swap(tx, former);
  return result;
}

async function swap(tx: Tx, settings: Settings): Promise<Settings> {
  const { rows } = await sql<{ key: string; former: string }>`
    with given as materialized (
      select key, value, coalesce(current_setting('app.' || key, true), '') as former
        from json_each_text(${JSON.stringify(settings)}::text::json))
    select key, former, set_config('app.' || key, value, true) from given`.execute(tx);
  return Object.fromEntries(rows.map(({ key, former }) => [key, former]));
}
