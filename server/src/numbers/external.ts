import { notANumber, parseNumber, placeOf } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid } from '../core/http/Problem';
import { defineJob } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { lockCustomer } from '../customers/customers';
import type { NewExternalNumber } from './schemas';

/** Records a number that the customer has elsewhere, so that their lines may show it. Returns its id. */
export async function addExternalNumber(
  tx: Tx,
  customer_id: string,
  { phone_number, friendly_name }: NewExternalNumber,
): Promise<string> {
  await lockCustomer(tx, customer_id);
  const forms = parseNumber(phone_number);
  if (!forms) throw invalid({ phone_number: notANumber });

  const own = await tx
    .selectFrom('phone_numbers')
    .select('id')
    .where('number', '=', forms.number)
    .where('type', '<>', 'external')
    .where('status', 'not in', ['deleted', 'ported_out'])
    .executeTakeFirst();
  if (own)
    throw conflict(
      `${forms.number_display} is one of your own numbers, not an external one.`,
      'phone_number',
    );

  const { id } = await tx
    .insertInto('phone_numbers')
    .values({ ...forms, ...placeOf(forms), customer_id, friendly_name, type: 'external', status: 'enabled' })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(
      explain({
        one_external_entry_per_customer: () =>
          conflict(`This customer already has ${forms.number_display}.`, 'phone_number'),
      }),
    );
  return id;
}

export const retireExternal = defineJob<{ id: string }>('retire external number', {
  queue: queues.upkeep,
  topic: 'upkeep',
  key: ({ id }) => id,
});

/** The ids of the external entries for these numbers, in the order in which to lock them. */
export async function externalEntriesOf(tx: Tx, numbers: string[]): Promise<string[]> {
  const entries = await tx
    .selectFrom('phone_numbers')
    .select('id')
    .where(sql<boolean>`number = any(${numbers})`)
    .where('type', '=', 'external')
    .where('status', '<>', 'deleted')
    .orderBy('customer_id')
    .execute();
  return entries.map(({ id }) => id);
}

/** For numbers that have just become the partner's own, and so are external to nobody here. */
export async function retireExternalEntries(tx: Tx, numbers: string[]): Promise<void> {
  for (const id of await externalEntriesOf(tx, numbers)) await retireExternal.enqueue(tx, { id });
}
