// How charges and usage read as an invoice's lines.
import type { TaxCategory, UsageMeter } from '@patchbay/shared-api/rules';
import type { CustomerCharge } from '../charges/accrue';
import { addBases, type TaxBases } from '../money';
import type { InvoiceLine } from './schemas';

/** A month's usage of one kind. */
export interface UsageSum {
  month: string;
  meter: UsageMeter;
  quantity: number;
  /** In cents: the exact sum, rounded once. */
  amount: number;
}

export interface Contents {
  charges: (CustomerCharge & { id?: string })[];
  usage: UsageSum[];
}

const meters: Record<UsageMeter, { description: string; category: TaxCategory }> = {
  domestic: { description: 'Domestic calls', category: 'usage' },
  international: { description: 'International calls', category: 'international' },
  inbound: { description: 'Incoming calls', category: 'usage' },
  fax: { description: 'Faxes', category: 'usage' },
};

export const plainLine = {
  period_start: null,
  period_end: null,
  month: null,
  meter: null,
  subscription_id: null,
  charge_id: null,
};

export function linesOf({ charges, usage }: Contents): InvoiceLine[] {
  return [
    ...charges.map(
      ({ id = null, kind, description, quantity, amount, due_at, period_end, subscription_id }) => ({
        ...plainLine,
        ...{ kind, description, quantity, amount, subscription_id },
        ...(period_end && { period_start: due_at.toISOString(), period_end: period_end.toISOString() }),
        ...(kind === 'one_off' && { charge_id: id }),
      }),
    ),
    ...usage.map(({ month, meter, quantity, amount }) => ({
      ...plainLine,
      ...{ kind: 'usage' as const, description: meters[meter].description, quantity, amount, month, meter },
    })),
  ];
}

export function taxBasesOf({ charges, usage }: Contents): TaxBases {
  return addBases([
    ...charges.map(({ tax_bases }) => tax_bases),
    ...usage.map(({ meter, amount }) => ({ [meters[meter].category]: amount })),
  ]);
}
