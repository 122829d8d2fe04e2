import { lineLimits } from '@patchbay/shared-api/rules';
import { destinationTypes } from '@patchbay/shared-routing';
import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf } from '../core/schema';

export const Dialed = Type.String({
  maxLength: lineLimits.destination,
  description: 'A phone number in any usual spelling. It is stored and returned as +15125550142',
});

export const Destination = object({
  type: oneOf(destinationTypes),
  id: Type.Optional(
    nullable({ ...id(), description: "For `voicemail` a line's. Null where the extension has no line now" }),
  ),
  number: Type.Optional(Dialed),
  extension_id: Type.Optional({
    ...id(),
    description: 'Without `id`, it names a line or a mailbox by its extension',
  }),
  extension: Type.Optional(Type.String({ maxLength: 20, description: 'Only given out' })),
  name: Type.Optional(
    Type.String({ maxLength: 200, description: 'Of a schedule or a menu. Only given out' }),
  ),
});
export type Destination = Static<typeof Destination>;
