import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { email, entity, id, nullable, object, partial, text } from '../core/schema';
import { Dialed } from '../destinations/schema';

const required = { name: text(limits.name), phone_number: Dialed };
const optional = { company: nullable(text(limits.name)), email: nullable(email()) };

export const Contact = object({ ...entity, customer_id: id(), ...required, ...optional });

export const NewContact = object({
  ...required,
  ...partial(optional).properties,
  customer_id: Type.Optional({
    ...id(),
    description: "Whose contact it is. An end user's own, unless given",
  }),
});
export type NewContact = Static<typeof NewContact>;

export const ContactChanges = partial({ ...required, ...optional });
export type ContactChanges = Static<typeof ContactChanges>;
