import { sql, type RawBuilder } from 'kysely';
import { eraseBilled } from '../billing/rating/retention';
import type { Tx } from '../core/database/Database';
import { deleteFiles } from '../core/files/files';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';

const erase = defineJob('calls.erase_old', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

/** What one transaction erases. A recording may be a gigabyte. */
const atOnce = { rows: 1000, files: 4 };
/** Years of calls go over several runs, and other resellers' upkeep gets its turn between them. */
const longestRunMs = 60_000;

const daysAgo = (days: number): RawBuilder<Date> => sql`now() - make_interval(days => ${days})`;

/** Erases the calls and recordings that are older than their reseller keeps them, but no call that is still to be billed. */
export function eraseOldCalls(): JobHandler {
  return erase.handledBy({
    async run(_, transact) {
      const until = Date.now() + longestRunMs;
      let hasErased = true;
      while (hasErased && Date.now() < until) hasErased = await transact(eraseSome);
    },
  });
}

/** The setting is read for each batch, so that taking it back stops the rest. Recordings go before their calls. */
async function eraseSome(tx: Tx): Promise<boolean> {
  const { calls, recordings } = await tx
    .selectFrom('partners')
    .select([
      'keep_calls_days as calls',
      sql<number | null>`least(keep_calls_days, keep_recordings_days)`.as('recordings'),
    ])
    .executeTakeFirstOrThrow();
  if (recordings !== null && (await eraseRecordings(tx, recordings))) return true;
  if (calls === null) return false;
  // Records go before their legs: one that was left without them would be rated in their place.
  for (const table of ['calls', 'call_legs', 'fax_uses'] as const)
    if ((await eraseBilled(tx, table, daysAgo(calls), atOnce.rows)) > 0) return true;
  return false;
}

async function eraseRecordings(tx: Tx, days: number): Promise<boolean> {
  const ofCalls = await tx
    .selectFrom('calls')
    .select('recording_id as file_id')
    .where('recording_id', 'is not', null)
    .where('start_time', '<', daysAgo(days))
    .limit(atOnce.files)
    .$narrowType<{ file_id: string }>()
    .execute();
  const old = tx
    .selectFrom('bridge_recordings')
    .select('id')
    .where('created_at', '<', daysAgo(days))
    .limit(atOnce.files);
  const ofBridges = await tx
    .deleteFrom('bridge_recordings')
    .where('id', 'in', old)
    .returning('file_id')
    .execute();

  const files = [...ofCalls, ...ofBridges].map(({ file_id }) => file_id);
  await deleteFiles(tx, files);
  return files.length > 0;
}
