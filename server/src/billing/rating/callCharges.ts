import { sql } from 'kysely';
import { Type } from 'typebox';
import { callIdOf } from '../../calls/legs/intake';
import { calls } from '../../calls/resource';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { object } from '../../core/schema';
import { catchUpRating } from './catchUp';
import { exact } from './decks/resource';
import { CallCharge } from './schemas';

export const callChargesRoute = route({
  method: 'GET',
  path: '/v2/call_logs/{call_id}/charges',
  summary: "List what a call's customer pays for each part of it, and why",
  access: 'member',
  permission: 'billing.view',
  response: object({ data: Type.Array(CallCharge) }),
  async handle({ params, actor, reader, aside, transact }) {
    const call = await get(reader, calls, params.call_id);
    const isStaff = actor.customerId === null;
    if (isStaff && call.customer_id) await catchUpRating(aside, call.customer_id);
    const { rows } = await transact((tx) =>
      sql<CallCharge>`
        select id, meter, number, started_at, quantity, currency, amount::text, prefix, first_increment, next_increment,
               billed_quantity(quantity, first_increment, next_increment) as billed_seconds,
               included_quantity as included_seconds, ${exact('rate')} as rate, ${exact('connect_fee')} as connect_fee,
               ${isStaff ? sql`cost::text, rate_deck_id` : sql`null as rate_deck_id`},
               (select name from rate_decks where id = rate_deck_id) as deck_name,
               (select name from addons where id = addon_id) as addon_name
          from usage_records
         where id = any (array(select id from uses_of(${call.customer_id}, ${callIdOf(call)}))) and quantity > 0
         order by started_at, meter <> 'inbound', id`.execute(tx),
    );
    return { data: rows };
  },
});
