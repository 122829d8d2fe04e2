import { lineLimits, officeLimits, parkSlots, phoneKeyTypes } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { id, object, oneOf, partial, text } from '../../core/schema';

export const Key = object({
  type: oneOf(phoneKeyTypes),
  ...partial({
    extension_id: { ...id(), description: 'For a `lamp`: a line extension' },
    slot: Type.Integer({ minimum: 1, maximum: parkSlots.length, description: 'For `park`' }),
    number: Type.String({
      maxLength: lineLimits.destination,
      description: 'For a `speed_dial`: a number, an extension or a star code',
    }),
    label: {
      ...text(officeLimits.keyLabel),
      description: "Unless given, the extension's name, the slot or the number",
    },
  }).properties,
});
export type Key = Static<typeof Key>;

export const KeyChanges = object({
  keys: Type.Array(Key, { maxItems: 100, description: "In the order of the phone's free keys" }),
});

export const Keys = object({
  ...KeyChanges.properties,
  capacity: Type.Integer({ description: 'How many the phone has room for, beside its lines' }),
  awaits_sync: Type.Boolean({ description: 'Its file has changed since it last fetched it' }),
});
export type Keys = Static<typeof Keys>;
