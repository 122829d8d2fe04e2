import { restorableDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { vacateLostSeats } from '../../business/restore';
import type { Tx } from '../../core/database/Database';
import { checkDeferred } from '../../core/database/violations';
import { deleteRestorably, findDeletion, undelete } from '../../core/deletions/deletions';
import type { Kept } from '../../core/deletions/Kept';
import { conflict, notFound, type Problem } from '../../core/http/Problem';
import { lockCustomer } from '../../customers/customers';
import { restoreLinePorts } from '../../devices/restore';
import { deleteLine } from '../../lines/deleteLine';
import { lockLine, type LineKey } from '../../lines/lock';
import { phoneLines } from '../../lines/resource';
import { forgetLostCallerIds, restoreLineAccounts } from '../../lines/restore';
import { restoreLineMessages } from '../../messages/restore';
import { restoreLineNumbers } from '../../numbers/restore';
import { restoreExitsTo, restoreLineExits } from './exits';

export async function deleteLineRestorably(tx: Tx, key: LineKey): Promise<void> {
  const { id, customer_id, label: name } = await lockLine(tx, key);
  await deleteRestorably(tx, { id, customer_id, kind: 'line', name }, async (kept) => {
    await keepLine(kept, id);
    await deleteLine(tx, key);
  });
}

async function keepLine(kept: Kept, id: string): Promise<void> {
  const [itself, itsOwn] = [sql`id = ${id}`, sql`phone_line_id = ${id}`];
  const leadsToIt = sql`id = any (settings_naming(${id}))`;

  for (const table of [
    'phone_lines',
    'line_accounts',
    'speed_dial',
    'shared_mailboxes',
    'vacated_lines',
  ] as const)
    await kept.keep(table, itself);
  for (const table of [
    'blocked_numbers',
    'fax_senders',
    'former_line_addresses',
    'ports',
    'extensions',
    'users',
  ] as const)
    await kept.keep(table, itsOwn);
  for (const table of ['voicemail_messages', 'fax_messages'] as const)
    await kept.keep(table, sql`${itsOwn} and status = 'new'`);
  for (const table of ['call_forwarding', 'follow_me'] as const)
    await kept.keep(table, sql`${itself} or ${leadsToIt}`);
  for (const table of ['ring_groups', 'schedules', 'menus'] as const) await kept.keep(table, leadsToIt);
  await kept.keep('phone_numbers', sql`${itsOwn} or ${leadsToIt}`);
  await kept.keep('voicemail_boxes', itsOwn, 'greeting_file_id');
}

/** Brings a deleted line back, with all that is still free. Returns what was left out, and why. */
export async function restoreLine(tx: Tx, givenId: string, now: Date): Promise<string[]> {
  const seen = await findDeletion(tx, 'line', givenId);
  if (seen)
    await lockCustomer(tx, seen.customer_id, () => conflict('Its customer is deleted. Restore them first.'));
  const deletion = await findDeletion(tx, 'line', givenId);
  if (!deletion) throw await whyNotRestorable(tx, givenId);

  const { id, customer_id } = deletion;
  return undelete(tx, deletion, async (kept) => {
    for (const table of [
      'phone_lines',
      'voicemail_boxes',
      'speed_dial',
      'blocked_numbers',
      'vacated_lines',
    ] as const)
      await kept.putBack(table);
    await kept.putBack('former_line_addresses');
    await kept.putBack('shared_mailboxes', {
      changes: sql`jsonb_build_object('member_ids', ${stillMembers})`,
    });
    await restoreLineMessages(kept);

    await kept.setBack('extensions', ['phone_line_id'], sql`present.phone_line_id is null`);
    await kept.setBack(
      'users',
      ['phone_line_id'],
      sql`present.phone_line_id is null and present.email = former.email`,
    );
    await restoreExitsTo(tx, kept, id);
    await restoreOwnExits(tx, kept, id, customer_id);

    await restoreLinePorts(tx, kept);
    await restoreLineAccounts(tx, kept);
    await vacateLostSeats(tx, await kept.rows('users'));
    await restoreLineNumbers(tx, kept, customer_id, now);
    await forgetLostCallerIds(tx, customer_id);
  });
}

const stillMembers = sql`array(
  select id from jsonb_array_elements_text(stored -> 'member_ids') with ordinality as listed (member, place)
    join extensions on id = member::uuid order by place)`;

/** They start empty and are then changed, as a new line's are, since only a change notes where they lead. */
async function restoreOwnExits(tx: Tx, kept: Kept, id: string, customer_id: string): Promise<void> {
  const isOwn = sql`former.id = ${id}`;
  for (const table of ['call_forwarding', 'follow_me'] as const)
    await tx.insertInto(table).values({ id, customer_id }).execute();
  await kept.ifFree('Call forwarding', async () => {
    await kept.setBack(
      'follow_me',
      ['enabled', 'caller_id_mode', 'line_initial_ring', 'line_always_ring', 'ignore_busy'],
      isOwn,
    );
    await restoreLineExits(kept, isOwn);
    await checkDeferred(tx, () => conflict('Something that it led to has been deleted.'));
  });
}

async function whyNotRestorable(tx: Tx, id: string): Promise<Problem> {
  if (await tx.selectFrom('phone_lines').select('id').where('id', '=', id).executeTakeFirst())
    return conflict('This line is not deleted.');
  const wasOnce = await tx
    .selectFrom('audit_log')
    .select('id')
    .where('resource_id', '=', id)
    .where('resource', '=', 'phone_lines')
    .executeTakeFirst();
  return wasOnce
    ? conflict(`A line can be restored for ${restorableDays} days, and nothing of this one is kept.`)
    : notFound(phoneLines.noun);
}
