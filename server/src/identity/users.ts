import { markOf } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import type { Problem } from '../core/http/Problem';
import { languages } from '../core/language/languages';
import { defineResource } from '../core/list/resource';
import { email, entity, id, nullable, object, oneOf } from '../core/schema';
import { addressInUse, refuseProvenAddress } from './accounts';
import { languageOfUser } from './language';
import { logoUrl } from './partner/logo';
import { LogoUrl } from './partner/schemas';

export const TimeZone = nullable(
  Type.String({
    format: 'time-zone',
    description: "The zone that times are shown in. Null is the browser's",
  }),
);

export const ChosenLanguage = nullable(
  oneOf(languages, { description: "Null until it is chosen. An end user then has their customer's" }),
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
    language: ChosenLanguage,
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
  invited?: boolean;
  self_registered?: boolean;
  is_business_user?: boolean;
  phone_line_id?: string | null;
  user_group_id?: string | null;
}

export function namesIn(fullName: string): Pick<NewUser, 'first_name' | 'last_name'> {
  const [first_name = '', ...rest] = fullName.trim().split(/\s+/);
  return { first_name, last_name: rest.join(' ') };
}

export async function createUser(
  tx: Tx,
  user: NewUser,
  inUse: () => Problem = addressInUse,
): Promise<string> {
  await refuseProvenAddress(tx, user.email, inUse);
  const created = await tx
    .insertInto('users')
    .values(user)
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explain({ one_user_per_email: inUse, one_account_per_email: inUse }));
  return created.id;
}

/** The signed-in user, as the token carries it and `/v2/me` returns it. */
export const Identity = object({
  identity: id(),
  entity: oneOf(['reseller', 'customer']),
  entity_id: id(),
  partner_mark: Type.Optional(
    Type.Integer({ description: 'Stands for their reseller in the registry of remotes' }),
  ),
  email: email(),
  first_name: Type.String(),
  last_name: Type.String(),
  read_only: Type.Boolean(),
  timezone: TimeZone,
  language: Type.Optional(oneOf(languages, { description: "The user's own, or else their customer's" })),
  wlname: Type.String({ description: "The partner's white-label name" }),
  wlinit: Type.String({ description: "The partner's white-label initials" }),
  wlcolor: Type.Optional(nullable(Type.String({ description: "The partner's colour" }))),
  wllogo: Type.Optional(LogoUrl),
  business_user: Type.Optional(
    Type.Boolean({ description: "Set for a business's user who does not hold its account" }),
  ),
  api_key: Type.Optional(Type.Boolean({ description: 'Set for an API key, whose name is `first_name`' })),
});

export async function brandClaims(
  tx: Tx,
): Promise<Pick<Static<typeof Identity>, 'wlname' | 'wlinit' | 'wlcolor' | 'wllogo'>> {
  const { logo_id, ...brand } = await tx
    .selectFrom('partners')
    .select(['name as wlname', 'initials as wlinit', 'color as wlcolor', 'logo_id'])
    .executeTakeFirstOrThrow();
  return { ...brand, wllogo: logoUrl(logo_id) };
}

export async function identityOf(tx: Tx, userId: string): Promise<Static<typeof Identity>> {
  const { customer_id, partner_id, language, is_business_user, ...user } = await tx
    .selectFrom('users')
    .select(['customer_id', 'partner_id', 'email', 'first_name', 'last_name', 'read_only', 'timezone'])
    .select(['is_business_user', languageOfUser.as('language')])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return {
    identity: userId,
    partner_mark: markOf(partner_id),
    entity: customer_id ? 'customer' : 'reseller',
    entity_id: customer_id ?? partner_id,
    ...user,
    ...(language && { language }),
    ...(is_business_user && { business_user: true }),
    ...(await brandClaims(tx)),
  };
}
