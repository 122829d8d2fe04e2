import { markOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Release } from './release';

type Located = Release & { url?: string };

/** A live release, with the one that a browser falls back to, and that users outside a canary get. */
export type RegistryEntry = Located & { percent?: number; previous?: Located; withdrawn_for?: number[] };

/** One statement, so that it never shows half of a change. Teams' releases are first: of two like routes, the shell takes the earlier. */
export async function liveRemotes(tx: Tx): Promise<RegistryEntry[]> {
  const { rows } = await sql<{ entry: RegistryEntry; withdrawn_for: string[] }>`
    with located as (
      select name, version, origin, manifest - '{url,percent,previous,withdrawn_for}'::text[]
               || jsonb_strip_nulls(jsonb_build_object('url', url)) as release
        from remote_releases join remotes using (name) where version = any(history[1:2]))
    select live.release
             || case when previous.release is null then '{}' else jsonb_build_object('previous', previous.release) end
             || case when percent = 100 then '{}' else jsonb_build_object('percent', percent) end as entry,
           withdrawn_for::text[]
      from remotes
      join located live on live.name = remotes.name and live.version = history[1]
      left join located previous on previous.name = remotes.name and previous.version = history[2]
     where not disabled
     order by live.origin = 'bundled', remotes.name`.execute(tx);
  return rows.map(({ entry, withdrawn_for: ids }) =>
    ids.length > 0 ? { ...entry, withdrawn_for: ids.map(markOf) } : entry,
  );
}
