import { sql, type Expression, type RawBuilder } from 'kysely';
import { Temporal } from 'temporal-polyfill';

export function lastMidnight(timeZone: string): string {
  return Temporal.Now.zonedDateTimeISO(timeZone).startOfDay().toInstant().toString();
}

/** By the call log: the seconds of a customer's international calls since midnight, with those in progress. */
export function internationalSeconds(
  customerId: Expression<unknown>,
  midnight: Expression<unknown>,
): RawBuilder<number> {
  return sql`(
    select coalesce(sum(extract(epoch from coalesce(ended_at, now()) - greatest(answered_at, midnight))), 0)::int
      from calls, cast(${midnight} as timestamptz) as midnight
     where customer_id = ${customerId}::uuid and cost_type = 'international' and answered_at is not null
       and start_time > midnight - interval '1 day' and coalesce(ended_at, now()) > midnight)`;
}
