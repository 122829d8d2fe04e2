import { legReasons } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { id, nullable, object, oneOf, timestamp } from '../../core/schema';
import { Destination } from '../../destinations/schema';
import { calls } from '../resource';
import { Call } from '../schemas';
import { callIdOf } from './intake';
import { isDialed, isHandedOn } from './legs';

const Leg = object({
  id: id(),
  reason: oneOf(legReasons),
  phone_line_id: nullable({
    ...id(),
    description: 'The line that dialed or passed the call on. Null where that was not a line',
  }),
  line_label: nullable(Type.String()),
  destination: Destination,
  destination_label: nullable(Type.String({ description: 'What that is called now' })),
  detail: nullable(
    Type.String({
      description: 'The way out of a schedule or menu, a parking slot, or why the caller left a queue',
    }),
  ),
  through_carrier: Type.Boolean({ description: 'Then that line pays for it, or without one the customer' }),
  cost_type: Call.properties.cost_type,
  start_time: timestamp(),
  answered_at: nullable(timestamp()),
  ended_at: nullable(timestamp()),
  duration: Call.properties.duration,
});

export const legsRoute = route({
  method: 'GET',
  path: '/v2/call_logs/{call_id}/legs',
  summary:
    "List where a call went from this party: what its line dialed, or what its customer's settings did with it",
  access: 'member',
  permission: 'service.view',
  response: object({ data: Type.Array(Leg) }),
  handle: ({ params, transact }) =>
    transact(async (tx) => {
      const call = await get(tx, calls, params.call_id);
      const { rows: legs } = await sql<Static<typeof Leg>>`
        select id, reason, phone_line_id, line_label(phone_line_id), destination, detail, through_carrier, cost_type,
               start_time, answered_at, ended_at, duration,
               coalesce(line_label((destination ->> 'id')::uuid), (
                 select display_name || ' · ' || extension from extensions where id = (destination ->> 'id')::uuid), destination ->> 'name')
                 as destination_label
          from call_legs where switch_call_id = ${callIdOf(call)} and customer_id = ${call.customer_id}
         order by start_time, switch_leg_id`.execute(tx);
      if (call.action !== 'placed') return { data: legs.filter((leg) => !isDialed(leg)) };
      const handedOn = legs.findIndex(isHandedOn);
      return { data: legs.filter((leg, index) => isDialed(leg) || (handedOn >= 0 && index >= handedOn)) };
    }),
});
