import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf } from '../../core/schema';
import { PostalAddress } from '../../customers/addresses/schemas';

export const EmergencyUpdates = object({
  carrier: oneOf(['connected', 'simulated', 'none'], {
    description: 'With `none`, no address can be changed',
  }),
  numbers: Type.Array(
    object({
      id: id(),
      error: nullable(Type.String({ description: 'Why its last change was undone' })),
    }),
    { description: 'Those whose emergency address the customer may change' },
  ),
});
export type EmergencyUpdates = Static<typeof EmergencyUpdates>;

export const AddressVerdict = object({
  reason: nullable(Type.String({ description: 'Why the carrier refuses it. Null if it does not' })),
  suggestion: nullable(PostalAddress),
});
