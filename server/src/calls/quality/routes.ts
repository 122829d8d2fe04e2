import { lowestScore, qualityDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { id, nullable, object, partial } from '../../core/schema';
import { customers } from '../../customers/resource';
import { callIdOf } from '../legs/intake';
import { calls } from '../resource';

const End = object({
  id: id(),
  phone_line_id: nullable({ ...id(), description: 'Whose phone this end was. Null for the carrier' }),
  line_label: nullable(Type.String()),
  lost_in_percent: Type.Number({ description: 'Of the audio from this end to the switch' }),
  lost_out_percent: Type.Number({ description: 'Of the audio from the switch to this end' }),
  jitter_ms: Type.Integer(),
  round_trip_ms: nullable(Type.Integer()),
  score: Type.Number({ description: 'An estimated mean opinion score, from 1 to 4.4' }),
});

const Day = object({
  day: Type.String({ format: 'date', description: "In the customer's time zone" }),
  calls: Type.Integer({ description: 'Those that were measured' }),
  poor_calls: Type.Integer(),
  score: nullable(
    Type.Number({ description: "The mean of the calls' scores. A call has that of its worst end" }),
  ),
});

export const qualityRoutes = [
  route({
    method: 'GET',
    path: '/v2/call_logs/{call_id}/quality',
    summary: "List how a call sounded at each of its customer's ends: their phones, and the carrier",
    access: 'member',
    permission: 'service.view',
    response: object({ data: Type.Array(End) }),
    handle: ({ params, transact }) =>
      transact(async (tx) => {
        const call = await get(tx, calls, params.call_id);
        const { rows } = await sql<Static<typeof End>>`
          select id, phone_line_id, line_label(phone_line_id), lost_in_percent, lost_out_percent, jitter_ms, round_trip_ms, score
            from call_quality where switch_call_id = ${callIdOf(call)} and customer_id = ${call.customer_id}
           order by score, switch_leg_id`.execute(tx);
        return { data: rows };
      }),
  }),
  route({
    method: 'GET',
    path: '/v2/customers/{customer_id}/call_quality',
    summary: "List how a customer's calls sounded, day by day up to today",
    access: 'staff',
    permission: 'service.view',
    query: partial({
      days: Type.Integer({ minimum: 1, maximum: qualityDays, description: '30 unless given' }),
    }),
    response: object({ data: Type.Array(Day) }),
    handle: ({ params, query: { days = 30 }, transact }) =>
      transact(async (tx) => {
        const { id: customerId, timezone } = await get(tx, customers, params.customer_id);
        const { rows } = await sql<Static<typeof Day>>`
          with measured as (
            select (min(measured_at) at time zone ${timezone})::date as day, min(score) as score from call_quality
             where customer_id = ${customerId} and measured_at > now() - make_interval(days => ${days + 1})
             group by switch_call_id)
          select day::text, count(score)::integer as calls,
                 count(*) filter (where score < ${lowestScore.fair})::integer as poor_calls,
                 round(avg(score)::numeric, 1)::float8 as score
            from (select (now() at time zone ${timezone})::date - ago as day from generate_series(0, ${days - 1}::integer) as ago) as days
            left join measured using (day) group by day order by days.day`.execute(tx);
        return { data: rows };
      }),
  }),
];
