import type { TestPartner } from '../../../testing/testServer';

export async function addFailedJob({ transact }: TestPartner) {
  const job = { kind: 'sweep imports', payload: '{}', run_at: null, given_up_at: new Date() };
  return (await transact((tx) => tx.insertInto('jobs').values(job).returning('id').executeTakeFirstOrThrow()))
    .id;
}
