export const invoiceStatuses = ['draft', 'open', 'paid', 'void', 'uncollectible'] as const;
export const chargeKinds = ['plan', 'addon', 'setup', 'discount', 'proration', 'one_off'] as const;
export const usageMeters = ['domestic', 'international', 'inbound', 'fax'] as const;
export const paymentMethods = ['check', 'transfer', 'cash', 'card', 'bank_debit', 'other'] as const;
export const runSchedules = ['off', 'monthly', 'daily'] as const;

/** The kinds of charge that a tax can be limited to. */
export const taxCategories = ['service', 'usage', 'international', 'equipment', 'other'] as const;

/** Why a draft deserves a look before it is finalized. */
export const invoiceWarnings = ['unusual_total', 'unrated_calls', 'unknown_tax', 'unpaid_service'] as const;

export type InvoiceStatus = (typeof invoiceStatuses)[number];
export type ChargeKind = (typeof chargeKinds)[number];
export type UsageMeter = (typeof usageMeters)[number];
export type TaxCategory = (typeof taxCategories)[number];
export type InvoiceWarning = (typeof invoiceWarnings)[number];

export const billingLimits = {
  /** Of a payment or a credit note, in cents. */
  amount: 100_000_000_000,
  /** Of a charge's description, a credit note's reason or a payment's reference. */
  line: 200,
  /** Of the seller's details, or the note under each invoice. */
  paragraph: 1000,
  numberPrefix: 10,
  dueDays: 365,
  lastRunDay: 28,
  /** How far back billing can be made to start. */
  startDaysAgo: 93,
} as const;
