// A mail is dealt with once: an MX may deliver it twice, and whoever has a signed one can send it again.
import { sql } from 'kysely';
import type { Tx } from '../../../core/database/Database';
import { defineJob, type JobHandler } from '../../../core/jobs/job';
import { queues } from '../../../core/jobs/queues';

/** Longer than a signature is believed, also one that is dated ahead. */
const keptDays = 30;

const forget = defineJob('messages.forget_fax_mails', {
  queue: queues.upkeep,
  topic: 'upkeep',
  everyMinutes: 1440,
});

/** Notes a mail by its fingerprints, unless one of them is known. */
export async function isFirstCopy(tx: Tx, fingerprints: string[]): Promise<boolean> {
  const { isKnown } = await tx
    .selectNoFrom(sql<boolean>`is_mail_known(${fingerprints}::text[])`.as('isKnown'))
    .executeTakeFirstOrThrow();
  if (isKnown) return false;
  await tx
    .insertInto('fax_mails')
    .values([...new Set(fingerprints)].map((fingerprint) => ({ fingerprint })))
    .execute();
  return true;
}

export function forgetFaxMails(): JobHandler {
  return forget.handledBy({
    run: (_, transact) =>
      transact(async (tx) => {
        const due = sql<Date>`now() - make_interval(days => ${keptDays})`;
        await tx.deleteFrom('fax_mails').where('created_at', '<', due).execute();
      }),
  });
}
