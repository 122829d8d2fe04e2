import { jobTopics } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type } from 'typebox';
import { recordAction } from '../audit/recordAction';
import type { Tx } from '../database/Database';
import { notFound } from '../http/Problem';
import { route, type Route } from '../http/route';
import { defineResource } from '../list/resource';
import { listRoute } from '../list/routes';
import { id, nullable, object, oneOf, timestamp } from '../schema';
import type { Job } from './attempts';
import { secondsFromNow, type JobHandler } from './job';

const FailedJob = object({
  id: id(),
  topic: oneOf(jobTopics),
  subject: nullable(Type.String({ description: 'Whom or what it was for, such as an address or a number' })),
  reason: nullable(Type.String({ description: "Null if the cause is only in the server's log" })),
  created_at: timestamp(),
  given_up_at: timestamp(),
});

const noun = 'failed job';

/** What staff can do with their reseller's jobs that were given up. */
export function failedJobRoutes(handlers: JobHandler[]): Route[] {
  const topics = JSON.stringify(Object.fromEntries(handlers.map(({ name, topic }) => [name, topic])));
  const failedJobs = defineResource({
    name: 'FailedJob',
    noun,
    schema: FailedJob,
    searchable: true,
    defaultSort: '-given_up_at',
    source: (db) =>
      db
        .selectFrom('jobs')
        .select(['id', 'subject', 'reason', 'created_at', 'given_up_at'])
        .select(sql`coalesce(${topics}::text::jsonb ->> kind, 'upkeep')`.as('topic'))
        .select(sql`search_key(concat_ws(' ', subject, reason))`.as('search'))
        .where('run_at', 'is', null),
  });

  async function runAgain(tx: Tx, jobId: string): Promise<void> {
    const { kind, payload } = await lockFailed(tx, jobId, 'retry');
    await handlers.find(({ name }) => name === kind)?.revive?.(payload, tx);
    await tx
      .updateTable('jobs')
      .set({ run_at: secondsFromNow(0), attempts: 0, given_up_at: null })
      .where('id', '=', jobId)
      .execute();
  }

  return [
    listRoute(failedJobs, {
      path: '/v2/failed_jobs',
      summary: 'List the mail and the carrier requests that were given up',
      access: 'staff',
      permission: 'service.view',
    }),
    route({
      method: 'POST',
      path: '/v2/failed_jobs/{job_id}/retry',
      summary: 'Run a job that was given up again',
      access: 'staff',
      permission: 'settings.edit',
      handle: ({ params, transact }) => transact((tx) => runAgain(tx, params.job_id)),
    }),
    route({
      method: 'DELETE',
      path: '/v2/failed_jobs/{job_id}',
      summary: 'Dismiss a job that was given up',
      access: 'staff',
      permission: 'settings.edit',
      handle: ({ params, transact }) => transact((tx) => dismiss(tx, params.job_id)),
    }),
  ];
}

async function dismiss(tx: Tx, jobId: string): Promise<void> {
  await lockFailed(tx, jobId, 'dismiss');
  await tx.deleteFrom('jobs').where('id', '=', jobId).execute();
}

async function lockFailed(tx: Tx, jobId: string, action: string): Promise<Pick<Job, 'kind' | 'payload'>> {
  const job = await tx
    .selectFrom('jobs')
    .select(['kind', 'payload'])
    .where('id', '=', jobId)
    .where('run_at', 'is', null)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound(noun));
  await recordAction(tx, { action, resource: 'jobs', resource_id: jobId, customer_id: null });
  return job;
}
