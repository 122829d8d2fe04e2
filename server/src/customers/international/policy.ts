// Where a customer's lines may call once they are allowed international calling, and for how long each day.
import { countryCodes, mostDailyMinutes } from '@patchbay/shared-api/rules';
import type { InternationalPolicy } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { invalid, notFound } from '../../core/http/Problem';
import { nullable, object, partial } from '../../core/schema';
import { lockCustomer } from '../customers';
import { customers } from '../resource';
import { internationalSeconds, lastMidnight } from './usage';

const policy = {
  countries: nullable(
    Type.Array(Type.String({ pattern: '^[A-Z]{2}$' }), {
      maxItems: 300,
      description: 'The whole list, as ISO codes. Null stands for every country',
    }),
  ),
  satellite: Type.Boolean({ description: 'Satellite phones, and the other networks that are in no country' }),
  daily_minutes: Type.Integer({
    minimum: 0,
    maximum: mostDailyMinutes,
    description: "Of all its lines together, from midnight in the customer's time zone",
  }),
};

export const InternationalChanges = partial(policy);
export const InternationalCalling = object({
  ...policy,
  minutes_today: Type.Integer({
    description: 'With the calls in progress, as far as the switch has reported',
  }),
});

const columns = [
  'international_countries as countries',
  'satellite_calling as satellite',
  'international_daily_minutes as daily_minutes',
] as const;

export function readInternationalCalling(tx: Tx, customerId: string): Promise<InternationalPolicy> {
  return tx
    .selectFrom('customers')
    .select(columns)
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow(() => notFound(customers.noun));
}

export async function readWithUsage(
  tx: Tx,
  customerId: string,
): Promise<Static<typeof InternationalCalling>> {
  const { timezone, ...chosen } = await tx
    .selectFrom('customers')
    .select([...columns, 'timezone'])
    .where('id', '=', customerId)
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow(() => notFound(customers.noun));
  const used = internationalSeconds(sql.val(customerId), sql.val(lastMidnight(timezone)));
  const { seconds } = await tx.selectNoFrom(used.as('seconds')).executeTakeFirstOrThrow();
  return { ...chosen, minutes_today: Math.floor(seconds / 60) };
}

export async function changeInternationalCalling(
  tx: Tx,
  customerId: string,
  changes: Static<typeof InternationalChanges>,
): Promise<void> {
  await lockCustomer(tx, customerId);
  const { countries, satellite, daily_minutes } = {
    ...(await readInternationalCalling(tx, customerId)),
    ...changes,
  };
  const unknown = countries?.find((code) => !countryCodes.includes(code));
  if (unknown) throw invalid({ countries: `${unknown} is not the code of a country.` });
  await tx
    .updateTable('customers')
    .set({
      international_countries: countries && [...new Set(countries)].sort(),
      satellite_calling: satellite,
      international_daily_minutes: daily_minutes,
    })
    .where('id', '=', customerId)
    .execute();
}
