import { randomBytes } from 'node:crypto';
import { isTrunkSource, parseTrunk, type Trunk } from '@patchbay/shared-routing';
import { Type } from 'typebox';
import { explain } from '../core/database/violations';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { id, nullable, object, oneOf, partial } from '../core/schema';
import { digest } from '../core/secrets';
import { parseSipServer } from '../core/sipServer';
import { trunkOrigins, type Trunks } from '../numbers/carrier/Trunks';
import { SwitchHealth } from '../switch/health';
import { changeHome, listSwitches } from '../switch/homes';
import { defaultSwitch } from '../switch/Switches';
import { refuseTeams } from './refuseTeams';

const name = Type.String({ pattern: '^[a-z][a-z0-9-]{0,39}$' });
const sip_server = Type.String({
  maxLength: 260,
  description: 'Where its phones register: a host, with or without a port',
});

const Switch = object({
  name: Type.String(),
  sip_server: nullable({ ...sip_server, description: 'Null for `default`, which has PATCHBAY_SIP_SERVER' }),
  ...SwitchHealth.properties,
  partners: Type.Array(
    object({
      id: id(),
      name: Type.String(),
      trunk: nullable(object({ host: Type.String(), origin: oneOf(trunkOrigins) })),
    }),
  ),
});

const HomeChanges = partial({
  switch: name,
  trunk: nullable(
    Type.String({ maxLength: 500, description: 'As PATCHBAY_TRUNK is written. Null removes it' }),
  ),
  trunk_sources: Type.Array(Type.String({ maxLength: 260 }), {
    maxItems: 100,
    description: 'Only with `trunk`',
  }),
});

export function operatorSwitchRoutes(trunks: Trunks): Route[] {
  return [
    route({
      method: 'GET',
      path: '/operator/v1/switches',
      summary: 'List the switches, with their state and their partners',
      access: 'operator',
      response: object({ data: Type.Array(Switch) }),
      async handle({ actor, transact }) {
        refuseTeams(actor);
        return { data: await transact((tx) => listSwitches(tx, trunks)) };
      },
    }),
    route({
      method: 'PUT',
      path: '/operator/v1/switches/{switch_name}',
      summary: 'Add a switch, or replace its token and address. The token is shown this once',
      access: 'operator',
      params: { switch_name: name },
      refuseParams: () =>
        invalid({ name: 'Must be up to 40 small letters, digits and dashes, beginning with a letter.' }),
      body: object({ sip_server }),
      response: object({ token: Type.String() }),
      async handle({ actor, params, body, transact }) {
        refuseTeams(actor);
        refuseDefault(params.switch_name);
        if (!parseSipServer(body.sip_server))
          throw invalid({ sip_server: 'Must be a host name or IPv4 address, with or without a port.' });
        const token = `pbs_${randomBytes(32).toString('base64url')}`;
        const values = { token_hash: digest(token), sip_server: body.sip_server };
        await transact((tx) =>
          tx
            .insertInto('switches')
            .values({ name: params.switch_name, ...values })
            .onConflict((known) => known.column('name').doUpdateSet(values))
            .execute(),
        );
        return { token };
      },
    }),
    route({
      method: 'DELETE',
      path: '/operator/v1/switches/{switch_name}',
      summary: 'Remove a switch that has no partner',
      access: 'operator',
      params: { switch_name: name },
      async handle({ actor, params, transact }) {
        refuseTeams(actor);
        refuseDefault(params.switch_name);
        await transact((tx) =>
          tx
            .deleteFrom('switches')
            .where('name', '=', params.switch_name)
            .returning('name')
            .executeTakeFirstOrThrow(() => notFound('switch')),
        ).catch(
          explain({
            reseller_homes_switch_name_fkey: () =>
              conflict('This switch has resellers. Move them to another first.'),
          }),
        );
      },
    }),
    route({
      method: 'PUT',
      path: '/operator/v1/partners/{partner_id}/home',
      summary: 'Move a partner to another switch, or give it a trunk of its own',
      access: 'operator',
      body: HomeChanges,
      async handle({ actor, params: { partner_id }, body, transact }) {
        refuseTeams(actor);
        if (body.trunk_sources && !body.trunk) throw invalid({ trunk_sources: 'Give the trunk too.' });
        const trunk =
          typeof body.trunk === 'string'
            ? trunks.seal(readTrunk(body.trunk, body.trunk_sources), partner_id)
            : body.trunk;
        await transact((tx) => changeHome(tx, partner_id, { switchName: body.switch, trunk }));
      },
    }),
  ];
}

function refuseDefault(switchName: string): void {
  if (switchName === defaultSwitch)
    throw conflict('The default switch has the settings PATCHBAY_SWITCH_TOKEN and PATCHBAY_SIP_SERVER.');
}

function readTrunk(uri: string, sources: string[] = []): Trunk {
  if (!sources.every(isTrunkSource))
    throw invalid({ trunk_sources: 'Each must be a host, or a network such as 192.0.2.0/24.' });
  const trunk = parseTrunk(uri, sources);
  if (!trunk) throw invalid({ trunk: 'Must look like sip:user:password@sip.carrier.example.' });
  return trunk;
}
