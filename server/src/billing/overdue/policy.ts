import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import type { Policy } from './steps';

const off: Policy = { reminder_days: [], suspend_after_days: null, notice_days: 7 };

export async function readPolicy(tx: Tx): Promise<Policy> {
  const stored = await tx
    .selectFrom('overdue_settings')
    .select(['reminder_days', 'suspend_after_days', 'notice_days'])
    .executeTakeFirst();
  return stored ?? off;
}

export async function changePolicy(tx: Tx, changes: Partial<Policy>): Promise<Policy> {
  const policy = { ...(await readPolicy(tx)), ...changes };
  policy.reminder_days = [...new Set(policy.reminder_days)].sort((a, b) => a - b);
  if (policy.notice_days > (policy.suspend_after_days ?? Infinity))
    throw invalid({ notice_days: 'The notice cannot come before the due date.' });
  await tx
    .insertInto('overdue_settings')
    .values(policy)
    .onConflict((clash) => clash.column('id').doUpdateSet(policy))
    .execute();
  if (policy.suspend_after_days === null)
    await tx
      .updateTable('suspensions')
      .set({ status: 'withdrawn', ended_at: new Date() })
      .where('status', '=', 'announced')
      .execute();
  return policy;
}
