import { qualityDays, registrationDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';

const forget = defineJob('diagnosis.forget', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

/** A reading is kept no longer than its call. */
export function forgetReadings(): JobHandler {
  return forget.handledBy({
    run: (_, transact) =>
      transact(async (tx) => {
        const days = sql`(select least(keep_calls_days, ${qualityDays}) from partners)`;
        await sql`delete from call_quality where measured_at < now() - make_interval(days => ${days})`.execute(
          tx,
        );
        await sql`delete from registration_changes where created_at < now() - make_interval(days => ${registrationDays})`.execute(
          tx,
        );
      }),
  });
}
