// Charges that staff enter by hand, such as a site visit or a goodwill credit.
import { billingLimits, catalogueLimits, maxPrice, taxCategories } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { defineResource, type Row } from '../../core/list/resource';
import { id, nullable, object, oneOf, partial, text, timestamp } from '../../core/schema';
import { lockCustomer } from '../../customers/customers';
import { repriceDrafts } from '../invoices/drafts';
import { lockAccounts } from '../lockAccounts';
import { asNumber, inCents } from '../money';
import { requireBillingStart } from '../settings/settings';

export const NewCharge = object({
  description: text(billingLimits.line),
  price: inCents('For each unit, and negative for a credit', { minimum: -maxPrice, maximum: maxPrice }),
  ...partial({
    quantity: Type.Integer({ minimum: 1, maximum: catalogueLimits.count }),
    category: oneOf(taxCategories, { description: 'Decides which taxes apply. `other` unless given' }),
  }).properties,
});

export const oneOffCharges = defineResource({
  name: 'Charge',
  noun: 'charge',
  schema: object({
    id: id(),
    created_at: timestamp(),
    customer_id: id(),
    invoice_id: nullable(id()),
    currency: Type.String(),
    description: Type.String(),
    quantity: Type.Integer(),
    amount: inCents(),
  }),
  source: (db) =>
    db
      .selectFrom('charges')
      .select(['id', 'created_at', 'customer_id', 'invoice_id', 'currency', 'description', 'quantity'])
      .select(asNumber('amount').as('amount'))
      .where('kind', '=', 'one_off'),
});

/** It goes on the customer's draft, or else waits for the next one. */
export async function addCharge(
  tx: Tx,
  customerId: string,
  { description, price, quantity = 1, category = 'other' }: Static<typeof NewCharge>,
  now: Date,
): Promise<Row<typeof oneOffCharges>> {
  const { currency } = await lockCustomer(tx, customerId);
  await requireBillingStart(tx);
  if (price === 0) throw invalid({ price: 'A charge needs an amount.' });
  const amount = price * quantity;
  const { id, invoice_id } = await tx
    .insertInto('charges')
    .values({
      customer_id: customerId,
      invoice_id: sql`(select id from invoices where (customer_id, currency, status) = (${customerId}, ${currency}, 'draft'))`,
      kind: 'one_off',
      currency,
      description: description.trim(),
      quantity,
      amount,
      tax_bases: JSON.stringify({ [category]: amount }),
      due_at: now,
    })
    .returning(['id', 'invoice_id'])
    .executeTakeFirstOrThrow();
  if (invoice_id) await repriceDrafts(tx, [invoice_id], now);
  return get(tx, oneOffCharges, id);
}

export async function removeCharge(tx: Tx, id: string, now: Date): Promise<void> {
  await lockAccounts(tx, [(await get(tx, oneOffCharges, id)).customer_id]);
  const { invoice_id, status } = await tx
    .selectFrom('charges')
    .leftJoin('invoices', 'invoices.id', 'invoice_id')
    .select(['invoice_id', 'status'])
    .where('charges.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(oneOffCharges.noun));
  if (status && status !== 'draft')
    throw conflict('This charge has been invoiced. Issue a credit note instead.');
  await tx.deleteFrom('charges').where('id', '=', id).execute();
  if (invoice_id) await repriceDrafts(tx, [invoice_id], now);
}
