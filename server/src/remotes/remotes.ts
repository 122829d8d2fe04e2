// Changes which releases users get. Every change passes the same check, and is logged.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { conflict, Problem } from '../core/http/Problem';
import { clashes, unmetNeeds, type Offer } from './checkFit';
import type { Release } from './release';
import { findRelease, type StoredRelease } from './releases';
import { sharesOf, type Rollout } from './rollout';

/** A release is checked against the other remotes, so none of them may change until it is live. */
export async function lockRemotes(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('patchbay remotes'))`.execute(tx);
}

export function allRollouts(tx: Tx): Promise<Rollout[]> {
  return tx
    .selectFrom('remotes')
    .select(['name', 'history', 'percent', 'disabled'])
    .orderBy('name')
    .execute();
}

export async function rolloutOf(tx: Tx, name: string): Promise<Rollout> {
  const known = (await allRollouts(tx)).find((rollout) => rollout.name === name);
  return known ?? { name, history: [], percent: 100, disabled: false };
}

export async function readOffer(tx: Tx): Promise<Offer> {
  const { offer } = await tx
    .selectFrom('remote_host')
    .select(sql<Offer>`offer`.as('offer'))
    .executeTakeFirstOrThrow(() => conflict('No server with a built shell has run on this database yet.'));
  return offer;
}

/** Every release that some user gets. */
export async function liveReleases(tx: Tx): Promise<StoredRelease[]> {
  const live: StoredRelease[] = [];
  for (const rollout of await allRollouts(tx)) {
    for (const version of sharesOf(rollout).keys()) live.push(await keptRelease(tx, rollout.name, version));
  }
  return live;
}

export async function faultsInFit(tx: Tx, release: Release): Promise<string[]> {
  const offer = await readOffer(tx);
  const live = (await liveReleases(tx)).map(({ manifest }) => manifest);
  return [...unmetNeeds(release, offer), ...clashes(release, live, offer)];
}

export function refuseFaults({ name, version }: Release, faults: string[]): void {
  if (faults.length > 0)
    throw new Problem(422, [`${name} ${version} cannot go live:`, ...faults].join('\n- '));
}

/** Carries out a command on a remote that has been released. */
export async function changeRollout(
  tx: Tx,
  name: string,
  action: string,
  change: (rollout: Rollout) => Rollout,
): Promise<void> {
  await lockRemotes(tx);
  const before = await rolloutOf(tx, name);
  if (before.history.length === 0) throw new Problem(404, `${name} has no release.`);
  await checkAndSave(tx, before, change(before), action);
}

/** Checks each release that gains users, since the other remotes may have changed while it was a canary. */
export async function checkAndSave(tx: Tx, before: Rollout, after: Rollout, action: string): Promise<void> {
  const served = sharesOf(before);
  if (
    after.percent < 100 &&
    after.history[1] === before.history[0] &&
    (await isPartlyWithdrawn(tx, before.name))
  )
    throw conflict(
      `${before.history[0]} has been withdrawn for some resellers, who would get it again beside a canary. Roll it back first.`,
    );
  for (const [version, share] of sharesOf(after)) {
    if (share <= (served.get(version) ?? 0)) continue;
    const { manifest: release } = await keptRelease(tx, after.name, version);
    refuseFaults(release, await faultsInFit(tx, release));
  }
  await saveRollout(tx, before, after, action);
}

async function isPartlyWithdrawn(tx: Tx, name: string): Promise<boolean> {
  const row = await tx
    .selectFrom('remotes')
    .select('withdrawn_for')
    .where('name', '=', name)
    .executeTakeFirst();
  return Boolean(row?.withdrawn_for.length);
}

/** A release that is published, promoted or made a canary goes on trial. One that is gone back to does not. */
export async function saveRollout(
  tx: Tx,
  before: Rollout,
  after: Rollout,
  action: string,
  why?: string,
): Promise<void> {
  const { name } = after;
  const isOther = after.history[0] !== before.history[0];
  const trial = {
    watched_since: action === 'rollback' ? null : sql<Date>`clock_timestamp()`,
    withdrawn_for: [],
  };
  const row = isOther || ['publish', 'promote'].includes(action) ? { ...after, ...trial } : after;
  await tx
    .insertInto('remotes')
    .values(row)
    .onConflict((known) => known.column('name').doUpdateSet(row))
    .execute();
  if (after.percent < 100)
    await sql`update remotes set watched_since = coalesce(watched_since, now()) where name = ${name}`.execute(
      tx,
    );
  await tx
    .updateTable('remote_releases')
    .set({ listed_at: new Date() })
    .where('name', '=', name)
    .where(sql<boolean>`version = any(${before.history.slice(0, 2)})`)
    .execute();
  await logChange(tx, name, action, `${describe(before)} → ${describe(after)}${why ? `: ${why}` : ''}`);
}

export async function logChange(tx: Tx, name: string, action: string, detail: string): Promise<void> {
  await tx.insertInto('remote_log').values({ name, action, detail }).execute();
}

function describe(rollout: Rollout): string {
  const shares = [...sharesOf(rollout)].map(([version, share]) =>
    share < 100 ? `${version} (${share}%)` : version,
  );
  return shares.join(', ') || (rollout.disabled ? 'disabled' : 'none');
}

async function keptRelease(tx: Tx, name: string, version: string): Promise<StoredRelease> {
  const found = await findRelease(tx, name, version);
  if (!found) throw new Problem(404, `${name} has no release ${version}.`);
  if (found.pruned) throw conflict(`${name} ${version} has been pruned. Publish it again.`);
  return found;
}
