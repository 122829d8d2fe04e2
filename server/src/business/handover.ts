// What happens to a line between one user and the next. Hold the customer's lock.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { forbidden } from '../core/http/Problem';
import type { Pins } from '../core/Pins';
import { actsByApiKey } from '../identity/apiKeys/apiKeys';
import { actsAsColleague } from '../identity/customerUsers';
import { clearPersonalSettings } from '../lines/clearPersonalSettings';
import { revokeKnownCredentials } from '../lines/credentials';
import { recordLineAction } from '../lines/recordLineAction';
import { replaceSenders } from '../messages/fax/mail/senders';
import type { OwnedKey } from './lockOwned';

/** Not the transaction's start, so that it comes after the audit entries of the clearing, which name what was cleared. */
const thisMoment = sql<Date>`clock_timestamp()`;

/** Nothing that was recorded is destroyed: the customer's administrator still has the line's messages and calls. */
export async function leaveLine(tx: Tx, pins: Pins, line: OwnedKey, keepsSettings = false): Promise<void> {
  await vacateLine(tx, line);
  if (!keepsSettings) await clear(tx, pins, line);
}

/** The former user's logins end now, and their settings when the next user comes. */
export async function vacateLine(tx: Tx, line: OwnedKey): Promise<void> {
  const vacancy = { history_from: thisMoment, has_former_settings: true, has_revoked_logins: true };
  await tx
    .insertInto('vacated_lines')
    .values({ ...line, ...vacancy })
    .onConflict((existing) => existing.column('id').doUpdateSet(vacancy))
    .execute();
  await revokeKnownCredentials(tx, line.id);
}

/** A line that never had a user comes as it is, unless an API key or a colleague gives it: see `handOverLine`. */
export async function takeLine(tx: Tx, pins: Pins, line: OwnedKey): Promise<void> {
  await revokeFormerLogins(tx, line);
  if ((await actsByApiKey(tx)) || (await actsAsColleague(tx))) {
    await tx
      .insertInto('vacated_lines')
      .values({ ...line, has_former_settings: false })
      .onConflict((existing) => existing.column('id').doNothing())
      .execute();
  }
  const vacancy = await tx
    .selectFrom('vacated_lines')
    .select('has_former_settings')
    .where('id', '=', line.id)
    .executeTakeFirst();
  if (vacancy?.has_former_settings) await clear(tx, pins, line);
  // What came while the line had no user was still meant for the former one.
  await tx.updateTable('vacated_lines').set({ history_from: thisMoment }).where('id', '=', line.id).execute();
}

/** Gives the line's user its earlier messages and calls, and whatever settings were kept. */
export async function handOverLine(tx: Tx, line: OwnedKey): Promise<void> {
  // It could make the user at an address of its own, and so keep what it saw after it is revoked.
  if (await actsByApiKey(tx))
    throw forbidden("An API key cannot hand over another user's messages. Do it in the portal.");
  if (await actsAsColleague(tx))
    throw forbidden("Only the account holder or your provider can hand over another user's messages.");
  await revokeFormerLogins(tx, line);
  const handed = await tx
    .updateTable('vacated_lines')
    .set({ history_from: null, has_former_settings: false })
    .where('id', '=', line.id)
    .where('history_from', 'is not', null)
    .returning('id')
    .executeTakeFirst();
  if (handed) await recordLineAction(tx, 'hand_over', line);
}

async function revokeFormerLogins(tx: Tx, line: OwnedKey): Promise<void> {
  const overdue = await tx
    .updateTable('vacated_lines')
    .set({ has_revoked_logins: true })
    .where('id', '=', line.id)
    .where('has_revoked_logins', '=', false)
    .returning('id')
    .executeTakeFirst();
  if (overdue) await revokeKnownCredentials(tx, line.id);
}

async function clear(tx: Tx, pins: Pins, line: OwnedKey): Promise<void> {
  await clearPersonalSettings(tx, pins, line.id);
  await replaceSenders(tx, line, []);
  await tx
    .updateTable('vacated_lines')
    .set({ has_former_settings: false, cleared_at: thisMoment })
    .where('id', '=', line.id)
    .execute();
  await recordLineAction(tx, 'clear_settings', line);
}
