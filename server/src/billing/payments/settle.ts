import type { InvoiceStatus } from '@patchbay/shared-api/rules';

export interface Standing {
  status: InvoiceStatus;
  is_written_off: boolean;
  total: number;
  amount_credited: number;
  amount_paid: number;
}

/**
 * What is due on each of a customer's finalized invoices in one currency, given oldest first. Whatever an invoice has
 * had too much of pays the oldest that lacks any.
 */
export function settle<Invoice extends Standing>(invoices: Invoice[]): (Invoice & { amount_due: number })[] {
  const lackOf = ({ status, total, amount_credited, amount_paid }: Standing): number =>
    (status === 'void' ? 0 : total - amount_credited) - amount_paid;
  let credit = invoices.reduce((sum, invoice) => sum + Math.max(0, -lackOf(invoice)), 0);
  return invoices.map((invoice) => {
    const lack = Math.max(0, lackOf(invoice));
    const applied = Math.min(lack, credit);
    credit -= applied;
    const unpaid = invoice.is_written_off ? 'uncollectible' : 'open';
    const status = invoice.status === 'void' ? 'void' : lack > applied ? unpaid : 'paid';
    return { ...invoice, status, amount_due: lack - applied };
  });
}
