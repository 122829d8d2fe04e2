import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict } from '../core/http/Problem';
import { defineResource } from '../core/list/resource';
import { email, entity, id, nullable, object, oneOf } from '../core/schema';

export const TimeZone = nullable(
  Type.String({
    format: 'time-zone',
    description: "The zone that times are shown in. Null is the browser's",
  }),
);

export const users = defineResource({
  name: 'User',
  noun: 'user',
  schema: object({
    ...entity,
    customer_id: nullable(id()),
    email: email(),
    first_name: Type.String(),
    last_name: Type.String(),
    read_only: Type.Boolean(),
    timezone: TimeZone,
  }),
  source: (tx) => tx.selectFrom('users').selectAll(),
});

export interface NewUser {
  email: string;
  first_name: string;
  last_name: string;
  password_hash?: string;
  customer_id?: string;
  read_only?: boolean;
}

export async function createUser(tx: Tx, user: NewUser): Promise<string> {
  const created = await tx
    .insertInto('users')
    .values(user)
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(
      explain({ one_user_per_email: () => conflict('Someone already signs in with this address.', 'email') }),
    );
  return created.id;
}

/** The signed-in user, as the token carries it and `/v2/me` returns it. */
export const Identity = object({
  identity: id(),
  entity: oneOf(['reseller', 'customer']),
  entity_id: id(),
  email: email(),
  first_name: Type.String(),
  last_name: Type.String(),
  read_only: Type.Boolean(),
  timezone: TimeZone,
  wlname: Type.String({ description: "The partner's white-label name" }),
  wlinit: Type.String({ description: "The partner's white-label initials" }),
});

export async function identityOf(tx: Tx, userId: string): Promise<Static<typeof Identity>> {
  const { customer_id, partner_id, ...user } = await tx
    .selectFrom('users')
    .innerJoin('partners', 'partners.id', 'users.partner_id')
    .select(['customer_id', 'partner_id', 'email', 'first_name', 'last_name', 'read_only', 'users.timezone'])
    .select(['partners.name as wlname', 'partners.initials as wlinit'])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow();
  return {
    identity: userId,
    entity: customer_id ? 'customer' : 'reseller',
    entity_id: customer_id ?? partner_id,
    ...user,
  };
}
