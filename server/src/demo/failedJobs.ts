import { sql } from 'kysely';
import { maxAttempts } from '../core/jobs/attempts';
import type { Tx } from '../core/database/Database';

/** A notice to an address that no longer exists, as the job runner leaves it. */
export async function seedFailedJobs(tx: Tx): Promise<void> {
  const notice = {
    to: 'night-desk@brightline.example',
    subject: 'A port order was rejected',
    text: 'Harbor Cable rejected the port of (406) 555-0121: The ZIP code does not match the account.',
    path: '/porting',
  };
  await tx
    .insertInto('jobs')
    .values({
      kind: 'identity.notification',
      payload: JSON.stringify(notice),
      attempts: maxAttempts,
      subject: `${notice.to}: ${notice.subject}`,
      reason: 'The mail server refused it: 550 5.1.1 No such mailbox',
      run_at: null,
      created_at: sql`now() - interval '41 hours'`,
      given_up_at: sql`now() - interval '26 hours'`,
    })
    .execute();
}
