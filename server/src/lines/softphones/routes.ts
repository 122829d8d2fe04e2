import { browserLoginMinutes, softphoneLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Database } from '../../core/database/Database';
import { route, type Route } from '../../core/http/route';
import { get, list } from '../../core/list/read';
import { id, nullable, object } from '../../core/schema';
import { browserUrlOf, sipServerOf, type SipServer } from '../../core/sipServer';
import type { Vault } from '../../core/Vault';
import { confirmedAddressOf } from '../confirmedAddress';
import type { Line } from '../lock';
import { phoneLines } from '../resource';
import { addSoftphone, lockVoiceLine, openBrowserPhone, revokeSoftphone, softphones } from './softphones';

const path = '/v2/phone_lines/{line_id}/softphones';

const login = {
  id: id(),
  server: Type.String(),
  username: Type.String(),
  password: Type.String(),
  emergency_address: nullable(
    Type.String({
      description: 'Where a call to 911 sends responders. Null if the carrier has confirmed none',
    }),
  ),
  can_call_out: Type.Boolean({
    description:
      'False if neither the reseller nor its switch has a trunk, so that not even 911 can be called',
  }),
};

interface Emergency {
  emergency_address: string | null;
  can_call_out: boolean;
}

export function softphoneRoutes(database: Database, sipVault: Vault, usualServer: SipServer): Route[] {
  // As the reseller, since a business's user can read no address.
  async function emergencyOf(partnerId: string, line: Line): Promise<Emergency> {
    const reader = database.reader({ partnerId });
    const { can_call_out } = await reader
      .selectNoFrom(sql<boolean>`can_call_out()`.as('can_call_out'))
      .executeTakeFirstOrThrow();
    return { emergency_address: (await confirmedAddressOf(reader, line)) ?? null, can_call_out };
  }

  return [
    route({
      method: 'GET',
      path,
      summary: "List a line's softphones",
      access: 'member',
      permission: 'service.view',
      response: object({ data: Type.Array(softphones.schema) }),
      handle: ({ params, transact }) =>
        transact(async (tx) => {
          const { id: phone_line_id } = await get(tx, phoneLines, params.line_id);
          return { data: (await list(tx, softphones, {}, { phone_line_id })).data };
        }),
    }),
    route({
      method: 'POST',
      path,
      summary:
        'Give a line a login for a softphone, which can be revoked alone. The password is shown this once',
      access: 'member',
      permission: 'secrets.view',
      body: object({ name: Type.String({ pattern: '\\S', maxLength: softphoneLimits.name }) }),
      status: 201,
      response: object({ ...login, port: Type.Integer() }),
      async handle({ params, body, actor, transact }) {
        const { line, host, ...answer } = await transact(async (tx) => {
          const line = await lockVoiceLine(tx, params.line_id);
          const added = await addSoftphone(tx, sipVault, actor, line, body.name);
          return { line, ...added, ...(await sipServerOf(tx, usualServer)) };
        });
        return { ...answer, server: host, ...(await emergencyOf(actor.partnerId, line)) };
      },
    }),
    route({
      method: 'DELETE',
      path: `${path}/{softphone_id}`,
      summary: "Revoke a softphone's login",
      access: 'member',
      permission: 'lines.edit',
      handle: ({ params, transact }) =>
        transact((tx) => revokeSoftphone(tx, params.line_id, params.softphone_id)),
    }),
    route({
      method: 'POST',
      path: '/v2/phone_lines/{line_id}/browser_phone',
      summary: `Get or renew this session's login for a phone in the browser. It ends with the session, or ${browserLoginMinutes} minutes after the last renewal`,
      access: 'member',
      permission: 'secrets.view',
      peopleOnly: true,
      response: object({ ...login, url: Type.String({ description: "The switch's WebSocket" }) }),
      async handle({ params, actor, transact }) {
        const { line, sip, ...answer } = await transact(async (tx) => {
          const line = await lockVoiceLine(tx, params.line_id);
          const opened = await openBrowserPhone(tx, sipVault, actor, line);
          return { line, ...opened, sip: await sipServerOf(tx, usualServer) };
        });
        const emergency = await emergencyOf(actor.partnerId, line);
        return { ...answer, server: sip.host, url: browserUrlOf(sip), ...emergency };
      },
    }),
  ];
}
