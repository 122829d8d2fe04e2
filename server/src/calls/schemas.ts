import { callResults } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, oneOf, timestamp } from '../core/schema';

const described = (description: string) => nullable(Type.String({ description }));

export const Call = object({
  ...entity,
  customer_id: nullable(id()),
  customer_name: nullable(Type.String()),
  phone_line_id: nullable(
    Type.String({ format: 'uuid', description: 'The line may have been deleted since' }),
  ),
  line_label: described('What the line is called now'),
  extension_id: nullable(
    Type.String({
      format: 'uuid',
      description: 'The extension, ring group or bridge that received the call',
    }),
  ),
  start_time: timestamp(),
  answered_at: nullable(timestamp()),
  ended_at: nullable(Type.String({ format: 'date-time', description: 'Null while the call is live' })),
  duration: Type.Integer({ description: 'In seconds, from the answer to the end' }),
  direction: oneOf(['inbound', 'outbound', 'local'], {
    description: '`local` is between two lines of one partner, and each of them has a record of it',
  }),
  action: oneOf(['placed', 'received', 'forwarded'], { description: 'What this line did' }),
  type: oneOf(['voice', 'fax']),
  cost_type: oneOf(['local', 'tollfree', 'international', 'premium']),
  result: oneOf(callResults),
  cause: described("In the switch's own words, such as USER_BUSY"),
  sip_code: nullable(Type.Integer()),
  number: described("This line's own number"),
  from_name: nullable(Type.String()),
  from_number: described('Null for an anonymous caller'),
  caller_id_name: nullable(Type.String()),
  caller_id_number: described('What the called party was shown'),
  outbound_caller_id_number: described('The same, for a call that this line placed'),
  to_number: described('The number that was called, or a short code such as *99'),
  destination_number: described('Where the call went in the end, which differs if it was forwarded'),
  sip_to_user: described('What was dialed, as it was dialed'),
  contact_name: described("The other party's name in the customer's contacts"),
  codec: nullable(Type.String()),
  switch_call_id: Type.String({ description: "The call's id in the switch's own logs" }),
  recording_id: nullable(id()),
});

export const Recording = object({
  id: id(),
  created_at: timestamp(),
  size: Type.Integer({ description: 'In bytes' }),
});

export const LineChange = object({
  id: id(),
  created_at: timestamp(),
  user_name: described('Null for someone who has been removed, and for staff when an end user asks'),
  action: Type.String({ examples: ['create', 'update', 'delete'] }),
  resource: Type.String({ examples: ['call_forwarding'] }),
  subject: described('The user or extension that it is about'),
  fields: Type.Array(object({ name: Type.String(), before: Type.Unknown(), after: Type.Unknown() })),
  in_words: Type.Array(
    object({
      field: Type.String(),
      label: Type.String(),
      before: nullable(Type.String()),
      after: nullable(Type.String()),
    }),
    {
      description:
        'The same fields as the audit trail words them. Both values are null where they cannot be told',
    },
  ),
});
export type LineChange = Static<typeof LineChange>;
