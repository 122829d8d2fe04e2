// A domain that exists only in the list engine's tests, with a field of every kind.
import { randomUUID } from 'node:crypto';
import { afterAll } from '@jest/globals';
import { permissions } from '@patchbay/shared-api/rules';
import Fastify from 'fastify';
import { sql } from 'kysely';
import { Type } from 'typebox';
import { createPartner } from '../../../identity/partners';
import { createTestDatabase } from '../../../testing/database';
import { routeSetup } from '../../../testing/routeSetup';
import { sendProblem } from '../../http/errors';
import { registerRoutes } from '../../http/registerRoutes';
import { id, nullable, object, oneOf, timestamp } from '../../schema';
import { defineResource } from '../resource';
import { itemRoute, listRoute } from '../routes';

const table = `
  create type gadget_state as enum ('New', 'used', 'scrapped');
  create table gadgets (
    id uuid primary key default gen_random_uuid(),
    partner_id uuid not null default current_partner_id(),
    name text not null,
    note text,
    state gadget_state,
    parent_id uuid,
    weight integer,
    working boolean,
    seen_at timestamptz(3),
    tags jsonb not null default '[]',
    search text generated always as (search_key(name) || ' ' || search_key(coalesce(note, ''))) stored,
    created_at timestamptz(3) not null default now()
  );
  call isolate_tenants('gadgets');`;

export const gadgets = defineResource({
  name: 'Gadget',
  noun: 'gadget',
  schema: object({
    id: id(),
    name: Type.String(),
    note: nullable(Type.String()),
    state: nullable(oneOf(['New', 'used', 'scrapped'])),
    parent_id: nullable(id()),
    weight: nullable(Type.Integer()),
    working: nullable(Type.Boolean()),
    seen_at: nullable(timestamp()),
    tags: Type.Array(Type.String()),
    created_at: timestamp(),
  }),
  source: () => sql`(select * from gadgets)`,
  searchable: true,
  hidden: { field: 'state', value: 'scrapped' },
  embeds: {
    parent: { resource: 'Gadget', one: 'parent_id' },
    parts: { resource: 'Gadget', many: 'parent_id', sort: '-name' },
    assembly: { resource: 'Gadget', one: 'parent_id', embed: ['parts'] },
  },
});

export const namesOf = (rows) => rows.map(({ name }) => name);

/** Returns a function that stores rows for a new partner, and gives the means to read them as that partner. */
export async function startGadgetServer() {
  const { database, discard } = await createTestDatabase();
  await sql.raw(table).execute(database.owner);

  const app = Fastify().setErrorHandler(sendProblem);
  const routes = [
    listRoute(gadgets, { path: '/gadgets', summary: 'List gadgets', access: 'staff' }),
    itemRoute(gadgets, { path: '/gadgets/{id}', summary: 'Read a gadget', access: 'staff' }),
  ];
  const staff = {
    userId: randomUUID(),
    sessionId: randomUUID(),
    customerId: null,
    role: 'owner',
    permissions,
  };
  registerRoutes(
    app,
    routes,
    routeSetup(database, async (partnerId) => ({ ...staff, partnerId })),
  );
  afterAll(async () => {
    await app.close();
    await discard();
  });

  return async (rows) => {
    const partnerId = randomUUID();
    const transact = database.as({ partnerId });
    await transact(async (tx) => {
      await createPartner(tx, 'Acme');
      await tx.insertInto('gadgets').values(rows).execute();
    });
    const get = async (url) =>
      (await app.inject({ url, headers: { authorization: `Bearer ${partnerId}` } })).json();
    const list = (query) => get(`/gadgets?${new URLSearchParams(query)}`);
    const names = async (query) => {
      const answer = await list(query);
      if (!answer.data) throw new Error(answer.detail);
      return namesOf(answer.data);
    };
    return { transact, get, list, names, matches: async (query) => (await names(query)).sort() };
  };
}
