import { Type, type Static } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { entity, id, object } from '../../core/schema';
import { TaxLine } from '../invoices/schemas';
import { asNumber, inCents } from '../money';

export const CreditNote = object({
  ...entity,
  customer_id: id(),
  invoice_id: id(),
  number: Type.String(),
  currency: Type.String(),
  reason: Type.String(),
  subtotal: inCents(),
  taxes: Type.Array(TaxLine),
  tax: inCents(),
  total: inCents(),
});
export type CreditNote = Static<typeof CreditNote>;

export const creditNotes = defineResource({
  name: 'CreditNote',
  noun: 'credit note',
  schema: CreditNote,
  source: (db) =>
    db
      .selectFrom('credit_notes')
      .select([
        'id',
        'created_at',
        'updated_at',
        'customer_id',
        'invoice_id',
        'number',
        'currency',
        'reason',
        'taxes',
      ])
      .select((['subtotal', 'tax', 'total'] as const).map((column) => asNumber(column).as(column))),
  customerField: 'customer_id',
});
