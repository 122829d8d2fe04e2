import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { commandPatienceMs } from '../core/switchCommands';
import { takeQueuedFaxes } from '../messages/fax/sending';
import type { CodeCommand, Command, FaxCommand, NotifyCommand } from './schemas';

type Queued<Kind> = { id: string; partner_id: string; payload: Omit<Kind, 'id' | 'partner_id'> };

/** The commands that wait for this switch. */
export async function takeCommands(tx: Tx): Promise<Command[]> {
  const { rows } = await sql<Queued<NotifyCommand> | Queued<CodeCommand>>`
    select * from take_switch_commands(make_interval(secs => ${commandPatienceMs / 1000}))`.execute(tx);
  const faxes = (await takeQueuedFaxes(tx)).map(
    ({ id, partner_id, line_id, from_number, to_number, file_id, content_type }): FaxCommand => ({
      id,
      type: 'send_fax',
      partner_id,
      line_id,
      from: from_number,
      to: to_number,
      media_id: file_id,
      content_type,
    }),
  );
  return [...rows.map(({ payload, ...own }) => ({ ...own, ...payload })), ...faxes];
}

/** An id that is unknown, or was acknowledged before, is ignored. So is a fax's, which only its outcome settles. */
export async function acknowledgeCommands(tx: Tx, ids: string[]): Promise<void> {
  await sql`select acknowledge_switch_commands(${ids}::uuid[])`.execute(tx);
}
