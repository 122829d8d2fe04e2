import { billingLimits } from '@patchbay/shared-api/rules';
import { dayMs, withinReach } from '../../catalogue/dates';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { restartRating } from '../rating/queue';
import { nextRunAfter } from '../runs/nextRun';
import type { BillingSettings, BillingSettingsChanges } from './schemas';
import { readSettings } from './settings';

export async function changeSettings(
  tx: Tx,
  { starts_at, ...changes }: BillingSettingsChanges,
  now: Date,
): Promise<BillingSettings> {
  if (starts_at !== undefined) await moveStart(tx, starts_at === null ? null : new Date(starts_at), now);
  const before = await readSettings(tx);
  const after = { ...before, ...changes };
  const isRescheduled = after.schedule !== before.schedule || after.run_day !== before.run_day;
  await tx
    .updateTable('billing_settings')
    .set({ ...changes, next_run_at: isRescheduled ? nextRunAfter(after, now) : before.next_run_at })
    .execute();
  return readSettings(tx);
}

async function moveStart(tx: Tx, start: Date | null, now: Date): Promise<void> {
  await readSettings(tx);
  // Stronger than an update's own lock, so that it waits for whatever is billing from the old start.
  const held = await tx
    .selectFrom('billing_settings')
    .select('starts_at')
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (held.starts_at?.getTime() === start?.getTime()) return;
  if ((await readSettings(tx)).is_start_fixed)
    throw conflict('The start of billing cannot change while there are invoices or drafts.', 'starts_at');
  if (start && now.getTime() - withinReach(start, 'starts_at').getTime() > billingLimits.startDaysAgo * dayMs)
    throw invalid({ starts_at: `Billing can start at most ${billingLimits.startDaysAgo} days ago.` });

  await tx.deleteFrom('charges').where('kind', '<>', 'one_off').execute();
  await tx.deleteFrom('accruals').execute();
  await restartRating(tx, start);
  await tx.updateTable('billing_settings').set({ starts_at: start }).execute();
}
