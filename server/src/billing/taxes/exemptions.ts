import { sql } from 'kysely';
import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { invalid, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { defineResource } from '../../core/list/resource';
import { entity, id, nullable, object, text } from '../../core/schema';

const fields = {
  authority: nullable({ ...text(limits.name), description: "A rate's `reportto`. Null for every tax" }),
  reference: { ...text(limits.name), description: "Such as a certificate's number" },
};
export const NewExemption = object(fields);
const TaxExemption = object({
  ...entity,
  customer_id: id(),
  authority: nullable(Type.String()),
  reference: Type.String(),
});

export const taxExemptions = defineResource({
  name: 'TaxExemption',
  noun: 'tax exemption',
  schema: TaxExemption,
  source: (db) => db.selectFrom('tax_exemptions').selectAll(),
  customerField: 'customer_id',
});

export async function addExemption(
  tx: Tx,
  customer_id: string,
  { authority, reference }: Static<typeof NewExemption>,
): Promise<Static<typeof TaxExemption>> {
  await tx
    .selectFrom('customers')
    .select('id')
    .where('id', '=', customer_id)
    .executeTakeFirstOrThrow(() => notFound('customer'));
  const isCharged = sql<boolean>`lower(trim(reportto)) = lower(trim(${authority}))`;
  if (
    authority &&
    !(await tx.selectFrom('tax_rates').select('id').where(isCharged).limit(1).executeTakeFirst())
  )
    throw invalid({ authority: 'None of your tax rates has this authority.' });
  const added = await tx
    .insertInto('tax_exemptions')
    .values({ customer_id, authority: authority?.trim() ?? null, reference: reference.trim() })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => invalid({ authority: 'This customer has that exemption already.' }));
  return get(tx, taxExemptions, added.id);
}

export async function removeExemption(tx: Tx, exemptionId: string): Promise<void> {
  await get(tx, taxExemptions, exemptionId);
  await tx.deleteFrom('tax_exemptions').where('id', '=', exemptionId).execute();
}
