import { partnerLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Database, Transact } from '../core/database/Database';
import { conflict, Problem } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { id, object, text } from '../core/schema';
import { holderOf, proveHost, withdrawHost } from '../identity/hostProof/proof';
import { refuseTeams } from './refuseTeams';

const Claim = object({
  host: Type.String(),
  proven: Type.Boolean(),
  partner_id: id(),
  partner_name: Type.String(),
});
type Claim = Static<typeof Claim>;

async function allClaims(transact: Transact): Promise<Claim[]> {
  return (await transact((tx) => sql<Claim>`select * from all_hosts()`.execute(tx))).rows;
}

export function hostRoutes(database: Database): Route[] {
  return [
    route({
      method: 'GET',
      path: '/operator/v1/hosts',
      summary: 'List the sign-in hosts that partners have saved',
      access: 'operator',
      response: object({ data: Type.Array(Claim) }),
      async handle({ actor, transact }) {
        refuseTeams(actor);
        return { data: await allClaims(transact) };
      },
    }),
    route({
      method: 'POST',
      path: '/operator/v1/hosts/approve',
      summary: 'Vouch that a host belongs to a partner who has saved it',
      access: 'operator',
      body: object({ host: text(partnerLimits.host), partner_id: id() }),
      async handle({ actor, body: { partner_id, ...body }, transact }) {
        refuseTeams(actor);
        const host = body.host.toLowerCase();
        const claims = await allClaims(transact);
        if (!claims.some((claim) => claim.host === host && claim.partner_id === partner_id))
          throw new Problem(404, `This reseller has not saved ${host} as its sign-in host.`);
        await proveHost(database, { partnerId: partner_id }, host);
      },
    }),
    route({
      method: 'POST',
      path: '/operator/v1/hosts/withdraw',
      summary: 'Make a proven host a claim again',
      access: 'operator',
      body: object({ host: text(partnerLimits.host) }),
      async handle({ actor, body }) {
        refuseTeams(actor);
        const host = body.host.toLowerCase();
        const holderId = await holderOf(database, host);
        if (!holderId) throw conflict(`${host} is no reseller's proven host.`);
        await withdrawHost(database, holderId, host);
      },
    }),
  ];
}
