import { sql } from 'kysely';

/** True of a row of `phone_numbers` that US rules still keep from a new subscriber after its disconnection. */
export const numberIsAging = sql<boolean>`coalesce(aging_until > now(), false)`;
