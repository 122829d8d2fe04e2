import { Type } from 'typebox';
import type { Database } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { id, object, partial } from '../core/schema';
import { listUnproven, UnprovenNumber, vouchFor } from '../numbers/proof/byOperator';
import { Spelling } from '../numbers/schemas';
import { refuseTeams } from './refuseTeams';

export function operatorNumberRoutes(database: Database): Route[] {
  return [
    route({
      method: 'GET',
      path: '/operator/v1/unproven_numbers',
      summary: 'List the numbers that resellers have not proven',
      access: 'operator',
      query: partial({ partner_id: id() }),
      response: object({ data: Type.Array(UnprovenNumber) }),
      async handle({ actor, query, transact }) {
        refuseTeams(actor);
        return { data: await transact((tx) => listUnproven(tx, query.partner_id ?? null)) };
      },
    }),
    route({
      method: 'POST',
      path: '/operator/v1/unproven_numbers/vouch',
      summary: "Vouch that unproven numbers are a reseller's. Other resellers' claims on them are removed",
      access: 'operator',
      body: object({ partner_id: id(), numbers: Type.Union([Type.Array(Spelling), Type.Literal('all')]) }),
      response: object({ proven: Type.Integer() }),
      async handle({ actor, body }) {
        refuseTeams(actor);
        const transact = database.as({ partnerId: body.partner_id });
        return { proven: await transact((tx) => vouchFor(tx, body.numbers)) };
      },
    }),
  ];
}
