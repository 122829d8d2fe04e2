import { sessionGapMinutes } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** Pages that a user viewed with no long pause, the first at `from` and the last at `until`. */
export interface Browsing {
  userId: string;
  routes: string[];
  from: Date;
  until: Date;
}

/** Adds to the visit that the user has under way, or begins one. */
export async function recordPageViews(tx: Tx, { userId, routes, from, until }: Browsing): Promise<void> {
  // Two tabs that open together would each begin a visit.
  await sql`select pg_advisory_xact_lock(hashtext(${`visits of ${userId}`}))`.execute(tx);
  const continued = await tx
    .updateTable('visits')
    .set({ last_seen_at: sql`greatest(last_seen_at, ${until})` })
    .where('user_id', '=', userId)
    .where('last_seen_at', '>', new Date(from.getTime() - sessionGapMinutes * 60_000))
    .returning('id')
    .executeTakeFirst();
  const visit =
    continued ??
    (await tx
      .insertInto('visits')
      .values({ user_id: userId, started_at: from, last_seen_at: until })
      .returning('id')
      .executeTakeFirstOrThrow());

  await sql`
    insert into page_views (visit_id, route, views)
    select ${visit.id}, route, count(*) from unnest(${routes}::text[]) as route group by route
        on conflict (visit_id, route) do update set views = page_views.views + excluded.views`.execute(tx);
}
