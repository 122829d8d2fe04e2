import { supportLimits, supportResourceKinds } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { calendarDate } from '../core/calendarDate';
import { entity, nullable, object, oneOf, partial, text } from '../core/schema';

const required = {
  kind: oneOf(supportResourceKinds),
  title: text(supportLimits.title),
  url: Type.String({ maxLength: supportLimits.url, description: 'An http or https link' }),
};
const date = nullable(calendarDate());

export const SupportResource = object({ ...entity, ...required, date });
export type SupportResource = Static<typeof SupportResource>;

export const NewSupportResource = object({ ...required, date: Type.Optional(date) });
export type NewSupportResource = Static<typeof NewSupportResource>;

export const SupportResourceChanges = partial({ ...required, date });
export type SupportResourceChanges = Static<typeof SupportResourceChanges>;

export const SupportContact = object({ name: Type.String(), email: nullable(Type.String()) });
