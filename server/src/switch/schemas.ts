import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf, partial, timestamp } from '../core/schema';
import { CommandName } from '../devices/schemas';

export const Wait = Type.Integer({ minimum: 0, maximum: 60, default: 25, description: 'In seconds' });

export const Since = partial({
  since: Type.String({ description: 'The `version` of the last answer' }),
  wait: Wait,
});

// What a phone says of itself is not held to a form, or one odd phone would have the whole list refused.
export const Registration = object({
  username: Type.String(),
  ip: Type.String(),
  port: Type.Optional(nullable(Type.Integer())),
  transport: Type.Optional(nullable(Type.String())),
  user_agent: Type.Optional(nullable(Type.String())),
  expires_at: timestamp(),
});
export type Registration = Static<typeof Registration>;

export const RegistrationChanges = object({
  online: Type.Array(Registration, {
    description: 'Every registration of each account that has a new or renewed one',
  }),
  offline: Type.Array(Type.String(), { description: 'The usernames that have none any more' }),
});
export type RegistrationChanges = Static<typeof RegistrationChanges>;

export const NotifyCommand = object({
  id: id(),
  type: oneOf(['notify']),
  partner_id: id(),
  action: CommandName,
  username: Type.String({ description: 'An account that the device has registered' }),
  contact: Type.Optional(
    object(
      { ip: Type.String(), port: nullable(Type.Integer()), transport: nullable(Type.String()) },
      { description: 'Where the device was, given when that account has just been replaced' },
    ),
  ),
  brand_name: Type.String({ description: 'Brands differ in the NOTIFY that they obey' }),
  model_name: Type.String(),
});
export type NotifyCommand = Static<typeof NotifyCommand>;

export const FaxCommand = object({
  id: Type.String({
    format: 'uuid',
    description: "Its outcome is reported by this. The fax's id, and a new one for each retry",
  }),
  type: oneOf(['send_fax']),
  partner_id: Type.String({ format: 'uuid', description: 'So that resellers can take turns' }),
  line_id: id(),
  from: nullable(Type.String({ description: 'E.164 with the plus' })),
  to: Type.String({ description: 'E.164 with the plus' }),
  media_id: id(),
  content_type: Type.String({ description: 'As uploaded: the switch converts what is not a TIFF' }),
});
export type FaxCommand = Static<typeof FaxCommand>;

export const CodeCommand = object({
  id: id(),
  type: oneOf(['speak_code']),
  partner_id: id(),
  from: nullable(Type.String({ description: 'E.164 with the plus' })),
  to: Type.String({ description: 'E.164 with the plus. It is called through the carrier' }),
  code: Type.String({ description: 'The digits to say to whoever answers' }),
});
export type CodeCommand = Static<typeof CodeCommand>;

export const Command = Type.Union([NotifyCommand, FaxCommand, CodeCommand]);
export type Command = Static<typeof Command>;
