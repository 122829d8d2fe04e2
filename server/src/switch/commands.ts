import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { commandPatienceMs } from '../devices/commands';
import type { Command } from './schemas';

/** The commands that no switch has had yet, of every partner. */
export async function takeCommands(tx: Tx): Promise<Command[]> {
  const { rows } = await sql<{ id: string; payload: Omit<Command, 'id'> }>`
    select * from take_switch_commands(make_interval(secs => ${commandPatienceMs / 1000}))`.execute(tx);
  return rows.map(({ id, payload }) => ({ id, ...payload }));
}

/** An id that is unknown, or was acknowledged before, is ignored. */
export async function acknowledgeCommands(tx: Tx, ids: string[]): Promise<void> {
  await sql`select acknowledge_switch_commands(${ids}::uuid[])`.execute(tx);
}
