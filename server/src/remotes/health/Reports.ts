import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database, Transact, Tx } from '../../core/database/Database';
import { notFound } from '../../core/http/Problem';
import type { Actor } from '../../core/http/route';
import { digest } from '../../core/secrets';
import { liveRemotes } from '../registry';
import type { Release } from '../release';
import { findRelease } from '../releases';
import { readOffer } from '../remotes';
import type { Failure, Use } from './schemas';
import { scrub, wordsIn } from './scrub';
import { withdrawIfFailing } from './withdraw';

/** So that no one browser can fill the table. */
const mostOfOneUser = 20;
const mostCodeBytes = 2 * 2 ** 20;

/** Takes what browsers say of the releases that they run. A user may write to none of these tables, so it acts for them. */
export class Reports {
  private readonly transact: Transact;
  private readonly vocabularies = new LRUCache<string, Set<string>>({ max: 20 });

  constructor(database: Database) {
    this.transact = database.asOperator('automatic');
  }

  async used(actor: Actor, use: Use): Promise<void> {
    await this.transact((tx) => noteUse(tx, actor, use));
  }

  async failed(actor: Actor, failure: Failure): Promise<void> {
    const { name, version, kind, during_outage: is_excused = false } = failure;
    await this.transact(async (tx) => {
      const release = await noteUse(tx, actor, failure);
      const message = scrub(failure.message, await this.vocabularyOf(tx, release));
      const frames = failure.frames?.filter(({ file }) => Object.hasOwn(release.files, file)) ?? [];
      const route = (await routesKnown(tx, release)).find((known) => known === failure.route) ?? null;
      const fingerprint = digest(JSON.stringify(frames[0] ?? message));
      await sql`
        insert into remote_failures (name, version, user_id, kind, fingerprint, message, route, frames, is_excused)
        select ${name}, ${version}, ${actor.userId}, ${kind}, ${fingerprint}, ${message}, ${route},
               ${JSON.stringify(frames)}::text::jsonb, ${is_excused}
         where (select count(*) from remote_failures
                 where (name, version, user_id) = (${name}, ${version}, ${actor.userId})) < ${mostOfOneUser}
            on conflict (name, version, user_id, kind, fingerprint) do update
           set message = excluded.message, route = excluded.route, reported_at = excluded.reported_at,
               is_excused = excluded.is_excused
         where remote_failures.is_excused or not excluded.is_excused`.execute(tx);
    });
    if (!is_excused) await this.transact((tx) => withdrawIfFailing(tx, name, version));
  }

  private async vocabularyOf(tx: Tx, { name, version, files }: Release): Promise<Set<string>> {
    const key = `${name} ${version}`;
    const known = this.vocabularies.get(key);
    if (known) return known;
    const { rows } = await sql<{ code: Uint8Array | null }>`
      select substring(string_agg(content, ' ') for ${mostCodeBytes}::int) as code from remote_files
       where (name, version, encoding) = (${name}, ${version}, 'identity') and file like '%.js'`.execute(tx);
    const words = wordsIn(`${Object.keys(files)} ${Buffer.from(rows[0]?.code ?? [])}`);
    this.vocabularies.set(key, words);
    return words;
  }
}

async function noteUse(tx: Tx, { userId, partnerId }: Actor, { name, version }: Use): Promise<Release> {
  const release = await findRelease(tx, name, version);
  if (!release || release.pruned) throw notFound('release');
  await tx
    .insertInto('remote_uses')
    .values({ name, version, user_id: userId, reseller_id: partnerId })
    .onConflict((known) => known.doNothing())
    .execute();
  return release.manifest;
}

/** Anything else could be an address, with a customer's id in it. */
async function routesKnown(tx: Tx, release: Release): Promise<string[]> {
  const owners = [release, await readOffer(tx), ...(await liveRemotes(tx))];
  return owners.flatMap(({ routes }) => routes.map(({ path }) => path));
}
