import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { findRelease } from '../releases';
import { faultsInFit, lockRemotes, logChange, rolloutOf, saveRollout } from '../remotes';
import { rolledBack } from '../rollout';
import { judge, sumOf, trialHours, type Tally } from './verdict';

/** Takes a release back if it is on trial and fails, for everyone or for some resellers. The log says why. */
export async function withdrawIfFailing(tx: Tx, name: string, version: string): Promise<void> {
  await lockRemotes(tx);
  const rollout = await rolloutOf(tx, name);
  const [live, previous] = rollout.history;
  const trial = await tx
    .selectFrom('remotes')
    .select(['watched_since', 'withdrawn_for', sql<boolean>`has_one_reseller()`.as('isOnlyReseller')])
    .where('name', '=', name)
    .where(sql<boolean>`percent < 100 or watched_since > now() - make_interval(hours => ${trialHours})`)
    .executeTakeFirst();
  if (live !== version || !previous || rollout.disabled || !trial?.watched_since) return;

  const before = sumOf([...(await talliesOf(tx, name, previous)).values()]);
  const verdict = judge(
    await talliesOf(tx, name, version, trial.watched_since),
    before,
    trial.isOnlyReseller,
  );
  if (!verdict) return;
  const { withdrawFor, tally } = verdict;
  const why = `${version} failed for ${tally.failed} of ${tally.users} users, and ${previous} for ${before.failed} of ${before.users}`;

  const fallback = await findRelease(tx, name, previous);
  const [fault] = fallback ? await faultsInFit(tx, fallback.manifest) : [];
  if (fault) {
    await tx.updateTable('remotes').set({ watched_since: null }).where('name', '=', name).execute();
    return logChange(
      tx,
      name,
      'failing',
      `${why}. It stays, since ${previous} can no longer go live: ${fault}`,
    );
  }
  if (withdrawFor === 'everyone') return saveRollout(tx, rollout, rolledBack(rollout), 'rollback', why);

  const added = withdrawFor.filter((id) => !trial.withdrawn_for.includes(id));
  if (added.length === 0) return;
  await tx
    .updateTable('remotes')
    .set({ withdrawn_for: [...trial.withdrawn_for, ...added] })
    .where('name', '=', name)
    .execute();
  await logChange(tx, name, 'rollback', `for the reseller ${added.join(', ')} alone: ${why}`);
}

async function talliesOf(
  tx: Tx,
  name: string,
  version: string,
  since = new Date(0),
): Promise<Map<string, Tally>> {
  const { rows } = await sql<Tally & { reseller_id: string }>`
    select reseller_id, count(*)::int as users, count(*) filter (where exists (
             select from remote_failures as failure
              where (failure.name, failure.version, failure.user_id) = (uses.name, uses.version, uses.user_id)
                and not is_excused and reported_at >= ${since}))::int as failed
      from remote_uses as uses where name = ${name} and version = ${version} group by reseller_id`.execute(
    tx,
  );
  return new Map(rows.map(({ reseller_id, ...tally }) => [reseller_id, tally]));
}
