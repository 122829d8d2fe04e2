import { Type, type Static } from 'typebox';
import { object } from '../../core/schema';
import type { Entry } from '../exports/entries';
import { inCents } from '../money';

export const TaxReport = object({
  data: Type.Array(
    object({
      authority: Type.String(),
      name: Type.String(),
      currency: Type.String(),
      base: inCents('What percentages were taken of, less credit notes'),
      charged: inCents(),
      credited: inCents(),
      amount: inCents('Charged, less credited'),
    }),
  ),
  invoices: Type.Integer(),
  unknown_tax_invoices: Type.Integer({
    description: 'Invoices that were finalized while their tax was unknown',
  }),
});
export type TaxReport = Static<typeof TaxReport>;

export function reportTaxes(entries: Entry[]): TaxReport {
  const rows = new Map<string, TaxReport['data'][number]>();
  for (const { kind, currency, taxes } of entries) {
    for (const { authority, name, base, amount } of taxes) {
      const key = JSON.stringify([authority, name, currency]);
      const row = rows.get(key) ?? { authority, name, currency, base: 0, charged: 0, credited: 0, amount: 0 };
      row.base += base;
      row.amount += amount;
      if (kind === 'invoice') row.charged += amount;
      else row.credited -= amount;
      rows.set(key, row);
    }
  }
  const invoices = entries.filter(({ kind }) => kind === 'invoice');
  return {
    data: [...rows].sort(([one], [other]) => one.localeCompare(other)).map(([, row]) => row),
    invoices: invoices.length,
    unknown_tax_invoices: invoices.filter(({ is_tax_known }) => !is_tax_known).length,
  };
}
