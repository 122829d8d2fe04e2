import { browserLoginMinutes, softphoneLimits } from '@patchbay/shared-api/rules';
import { sql, type Insertable, type RawBuilder } from 'kysely';
import { Type } from 'typebox';
import type { Tx } from '../../core/database/Database';
import type { Softphones } from '../../core/database/tables.generated';
import { conflict, notFound } from '../../core/http/Problem';
import type { Actor } from '../../core/http/route';
import { get } from '../../core/list/read';
import { defineResource } from '../../core/list/resource';
import { id, nullable, object, timestamp } from '../../core/schema';
import type { Vault } from '../../core/Vault';
import { newAccount, sealed } from '../credentials';
import { isEndUser, lockLineById, type Line } from '../lock';
import { recordLineAction } from '../recordLineAction';
import { phoneLines } from '../resource';

interface Login {
  id: string;
  username: string;
  password: string;
}

export const softphones = defineResource({
  name: 'Softphone',
  noun: 'softphone',
  schema: object({
    id: id(),
    created_at: timestamp(),
    phone_line_id: id(),
    name: Type.String(),
    is_registered: Type.Boolean(),
    last_registered: nullable(timestamp()),
    user_agent: nullable(Type.String()),
  }),
  source: (db) =>
    db
      .selectFrom('softphones')
      .select(['id', 'created_at', 'phone_line_id', 'name', 'last_registered', 'user_agent'])
      .select(sql`registered_until is not null`.as('is_registered'))
      .where('kind', '=', 'app')
      .where('sip_password', 'is not', null),
});

/** An end user's ends when they go. One that staff add stays the line's. */
export async function addSoftphone(
  tx: Tx,
  vault: Vault,
  actor: Actor,
  line: Line,
  name: string,
): Promise<Login> {
  if ((await countLive(tx, line, 'app')) >= softphoneLimits.apps)
    throw conflict(`A line can have ${softphoneLimits.apps} softphones. Revoke one first.`);
  await recordLineAction(tx, 'add_softphone', line);
  return store(tx, vault, line, {
    kind: 'app',
    name: name.trim(),
    user_id: isEndUser(actor) ? actor.userId : null,
  });
}

export async function revokeSoftphone(tx: Tx, lineId: string, softphoneId: string): Promise<void> {
  const line = await get(tx, phoneLines, lineId);
  await tx
    .updateTable('softphones')
    .set({ sip_password: null })
    .where((eb) => eb.and({ id: softphoneId, phone_line_id: line.id, kind: 'app' }))
    .where('sip_password', 'is not', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(softphones.noun));
  await recordLineAction(tx, 'revoke_softphone', line);
}

/** The session's login for a line, which all of its tabs share. Asking again renews it. */
export async function openBrowserPhone(tx: Tx, vault: Vault, actor: Actor, line: Line): Promise<Login> {
  const lapses_at = sql<Date>`least(
    now() + make_interval(mins => ${browserLoginMinutes}), (select expires_at from sessions where id = ${actor.sessionId}))`;
  const renewed = await tx
    .updateTable('softphones')
    .set({ lapses_at })
    .where((eb) => eb.and({ session_id: actor.sessionId, phone_line_id: line.id }))
    .where('sip_password', 'is not', null)
    .returning(['id', 'sip_username', 'sip_password'])
    .executeTakeFirst();
  const password = renewed?.sip_password && vault.open(renewed.sip_password, renewed.sip_username);
  if (renewed && password) return { id: renewed.id, username: renewed.sip_username, password };

  if ((await countLive(tx, line, 'browser')) >= softphoneLimits.browsers)
    throw conflict(`This line is open in ${softphoneLimits.browsers} browsers. Sign out of one first.`);
  await recordLineAction(tx, 'open_browser_phone', line);
  return store(tx, vault, line, {
    kind: 'browser',
    user_id: actor.userId,
    session_id: actor.sessionId,
    lapses_at,
  });
}

/** Locks a line that can have a softphone. */
export async function lockVoiceLine(tx: Tx, line_id: string): Promise<Line> {
  const line = await lockLineById(tx, line_id);
  if (line.is_shared_mailbox || !['voice', 'voice_fax'].includes(line.mode))
    throw conflict('Only a voice line can have a softphone.');
  return line;
}

type Holder = Pick<Insertable<Softphones>, 'kind' | 'name' | 'user_id' | 'session_id'> & {
  lapses_at?: RawBuilder<Date>;
};

async function store(tx: Tx, vault: Vault, line: Line, holder: Holder): Promise<Login> {
  const account = newAccount('s');
  const stored = await tx
    .insertInto('softphones')
    .values({ ...holder, customer_id: line.customer_id, phone_line_id: line.id, ...sealed(vault, account) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id: stored.id, username: account.user_id, password: account.password };
}

async function countLive(tx: Tx, line: Line, kind: 'app' | 'browser'): Promise<number> {
  const live = await tx
    .selectFrom('softphones')
    .select('id')
    .where((eb) => eb.and({ phone_line_id: line.id, kind }))
    .where('sip_password', 'is not', null)
    .execute();
  return live.length;
}
