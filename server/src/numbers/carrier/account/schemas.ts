import { Type, type Static } from 'typebox';
import { nullable, object, oneOf, text, timestamp } from '../../../core/schema';

const apiKey = Type.Optional(
  Type.String({ maxLength: 500, description: 'A Telnyx API key. Unless given, the saved one' }),
);

export const KeyCheck = object({ api_key: apiKey });

export const AccountChanges = object({ api_key: apiKey, connection_id: text(100) });
export type AccountChanges = Static<typeof AccountChanges>;

const Connection = object({
  id: Type.String(),
  name: Type.String(),
  active: Type.Boolean(),
  can_call_out: Type.Boolean({ description: 'It has an outbound voice profile' }),
  has_login: Type.Boolean({
    description: "It signs in with a password, and so can be the partner's own trunk",
  }),
});
export type Connection = Static<typeof Connection>;

export const Connections = object({ connections: Type.Array(Connection) });

const Sync = object({
  status: oneOf(['running', 'done', 'failed']),
  started_at: timestamp(),
  added: Type.Integer(),
  existing: Type.Integer(),
  inactive: Type.Integer({ description: 'Left out, because the carrier does not have them in service' }),
  unavailable: Type.Array(Type.String(), {
    description: 'Left out, because they are taken, were released too recently, or are no phone numbers',
  }),
  on_other_connections: Type.Integer({ description: 'Added or existing, but not on the chosen connection' }),
  error: nullable(Type.String()),
});

export const CarrierSettings = object({
  carrier: oneOf(['telnyx', 'simulated', 'none']),
  can_connect: Type.Boolean({ description: 'False in a demo that may call no real carrier' }),
  account: nullable(
    object({
      key_ending: nullable(Type.String({ description: 'Null if the key can no longer be decrypted' })),
      connection_id: Type.String(),
      connection_name: Type.String(),
    }),
  ),
  sync: nullable(Sync),
});
export type CarrierSettings = Static<typeof CarrierSettings>;
