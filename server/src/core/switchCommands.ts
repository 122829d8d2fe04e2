// Commands wait for the switch among the jobs, and one that it has carried out is deleted.
import { randomUUID } from 'node:crypto';
import type { Transact, Tx } from './database/Database';
import { poll } from './poll';

/** How long the switch has to carry a command out. */
export const commandPatienceMs = 5000;

/** Returns its id. */
export async function queueSwitchCommand(tx: Tx, command: object): Promise<string> {
  // An office's administrator can add a job, but not read one back.
  const id = randomUUID();
  await tx
    .insertInto('jobs')
    .values({ id, kind: 'switch_command', payload: JSON.stringify(command) })
    .execute();
  return id;
}

/** Withdraws a command that is not acknowledged in time, so that it is not carried out whenever the switch is back. */
export async function awaitSwitchCommand(
  transact: Transact,
  id: string,
): Promise<'done' | 'unconfirmed' | 'not_taken'> {
  await poll(
    async () => {
      const waiting = await transact((tx) =>
        tx.selectFrom('jobs').select('id').where('id', '=', id).executeTakeFirst(),
      );
      return waiting ? undefined : true;
    },
    { forMs: commandPatienceMs, everyMs: 100 },
  );
  const withdrawn = await transact((tx) =>
    tx.deleteFrom('jobs').where('id', '=', id).returning('attempts').executeTakeFirst(),
  );
  if (!withdrawn) return 'done';
  return withdrawn.attempts === 0 ? 'not_taken' : 'unconfirmed';
}
