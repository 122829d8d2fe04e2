import { limits, officeRights } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { totals } from '../core/list/schemas';
import { digits, email, entity, id, Labels, nullable, object, oneOf, partial, text } from '../core/schema';

const required = {
  first_name: text(limits.name),
  last_name: text(limits.name),
  email: email(),
};

const optional = {
  type: oneOf(['personal', 'business']),
  business_name: nullable(text(limits.name)),
  phone: nullable(digits(limits.phone)),
  phone_extension: nullable(digits(limits.phoneExtension)),
  currency: oneOf(['USD', 'CAD']),
  language: oneOf(['en', 'es']),
  timezone: Type.String({ format: 'time-zone' }),
  portal_access: Type.Boolean(),
  labels: Labels,
  external_id: nullable({
    ...text(200),
    description: 'Its id in another system of yours. No two customers share one',
  }),
  office_rights: Type.Array(oneOf(officeRights), {
    uniqueItems: true,
    description: 'What its account holder, and the users who are named as administrators, may manage',
  }),
  status: oneOf(['enabled', 'disabled', 'suspended', 'pending']),
};

export const Customer = object({
  ...entity,
  ...required,
  ...optional,
  display_name: Type.String({ description: 'The business name, or else the first and last name' }),
  account_number: Type.String(),
  balance: nullable(
    Type.Integer({
      description:
        'The monthly charge of active subscriptions, in cents. Each amount is null without `billing.view`',
    }),
  ),
  amount_owed: nullable(
    Type.Integer({
      description:
        'Invoices less credit notes and payments, in cents. Negative when the customer is in credit',
    }),
  ),
  subscribed: Type.Boolean({ description: 'Has an active subscription' }),
  upcoming_balance: nullable(
    Type.Integer({
      description: 'The monthly charge of subscriptions that are in trial or yet to start, if any',
    }),
  ),
});

export const NewCustomer = object({ ...required, ...partial(optional).properties });
export type NewCustomer = Static<typeof NewCustomer>;

export const CustomerChanges = partial({ ...required, ...optional });
export type CustomerChanges = Static<typeof CustomerChanges>;

export const CustomerStats = totals(
  'total_customers',
  'total_active',
  'added_this_week',
  'total_business',
  'total_personal',
  'total_disabled',
  'active_business',
  'active_personal',
  'suspended_personal',
  'suspended',
);

/** The query of counts that can be narrowed to one customer. */
export const CustomerScope = partial({ customer_id: id() });
export type CustomerScope = Static<typeof CustomerScope>;
