import {
  markOf,
  permissions,
  permissionsOfAdministrator,
  permissionsOfRole,
  permissionsOfViewer,
  staffRoles,
  type OfficeRight,
  type Permission,
  type StaffRole,
} from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { may } from '../core/database/scope';
import { explain } from '../core/database/violations';
import type { Problem } from '../core/http/Problem';
import { languages } from '../core/language/languages';
import { defineResource } from '../core/list/resource';
import { email, entity, id, nullable, object, oneOf, timestamp } from '../core/schema';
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

export const Role = oneOf(staffRoles);

/** For the source of a resource with a `role`. */
export const isReadOnly = sql<boolean>`role is not distinct from 'read_only'`.as('read_only');

/** An API key is never told a PIN. */
export const mayHavePins = sql<boolean>`${may('secrets.view')} and exists (select from users where users.id = current_user_id())`;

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
  source: (tx) => tx.selectFrom('users').selectAll().select(isReadOnly),
});

export interface NewUser {
  email: string;
  first_name: string;
  last_name: string;
  password_hash?: string;
  customer_id?: string;
  /** Of staff, who are owners unless this says otherwise. */
  role?: StaffRole;
  invited?: boolean;
  self_registered?: boolean;
  is_business_user?: boolean;
  is_office_admin?: boolean;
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
    .values({ ...user, role: user.customer_id ? null : (user.role ?? 'owner') })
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
  role: Type.Optional(Role),
  permissions: Type.Array(oneOf(permissions), {
    description: "Each operation's `x-permission` is one of these",
  }),
  owes_two_step: Type.Optional(
    Type.Boolean({ description: 'Set while they must set up two-step sign-in before anything else' }),
  ),
  timezone: TimeZone,
  language: Type.Optional(oneOf(languages, { description: "The user's own, or else their customer's" })),
  wlname: Type.String({ description: "The partner's white-label name" }),
  wlinit: Type.String({ description: "The partner's white-label initials" }),
  wlcolor: Type.Optional(nullable(Type.String({ description: "The partner's colour" }))),
  wllogo: Type.Optional(LogoUrl),
  business_user: Type.Optional(
    Type.Boolean({ description: "Set for a business's user who does not hold its account" }),
  ),
  views_until: Type.Optional({
    ...timestamp(),
    description: "Set while a member of staff views this customer's area",
  }),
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

/** What decides a session's permissions. */
export interface Standing {
  role: StaffRole | null;
  owes_two_step: boolean;
  office_rights: OfficeRight[];
  views_until?: Date | null;
}

export function permissionsOf({
  role,
  owes_two_step,
  office_rights,
  views_until,
}: Standing): readonly Permission[] {
  if (owes_two_step) return ['own_account'];
  if (!role) return permissionsOfAdministrator(office_rights);
  return views_until ? permissionsOfViewer(role, office_rights) : permissionsOfRole[role];
}

export async function identityOf(tx: Tx, userId: string): Promise<Static<typeof Identity>> {
  const { customer_id, partner_id, language, is_business_user, role, owes_two_step, office_rights, ...user } =
    await tx
      .selectFrom('users')
      .select(['customer_id', 'partner_id', 'email', 'first_name', 'last_name', 'role', 'timezone'])
      .select([isReadOnly, sql<boolean>`owes_two_step(id, partner_id, role)`.as('owes_two_step')])
      .select(sql<OfficeRight[]>`office_rights_of(users, null)`.as('office_rights'))
      .select(['is_business_user', languageOfUser.as('language')])
      .where('id', '=', userId)
      .executeTakeFirstOrThrow();
  return {
    identity: userId,
    partner_mark: markOf(partner_id),
    entity: customer_id ? 'customer' : 'reseller',
    entity_id: customer_id ?? partner_id,
    ...user,
    ...(role && { role }),
    permissions: [...permissionsOf({ role, owes_two_step, office_rights })],
    ...(owes_two_step && { owes_two_step }),
    ...(language && { language }),
    ...(is_business_user && { business_user: true }),
    ...(await brandClaims(tx)),
  };
}
