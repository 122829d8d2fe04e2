import { agingDays } from '@patchbay/shared-api/rules';
import { sql, type Expression, type RawBuilder } from 'kysely';

const dayMs = 86_400_000;

/** Counts full days of 24 hours, so that neither midnight nor a change of the clocks cuts the wait short. */
export function endOfAging(disconnectedAt: Date): Date {
  return new Date(disconnectedAt.getTime() + agingDays * dayMs);
}

/** Who last had a number. Aging protects only the next subscriber, so they may have it back. */
export function formerCustomerOf(numberId: Expression<unknown>): RawBuilder<string | null> {
  return sql`(
    select customer_id from number_assignments where number_id = ${numberId} order by started_at desc, created_at desc limit 1)`;
}
