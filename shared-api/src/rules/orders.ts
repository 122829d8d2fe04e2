export const portStatuses = ['submitted', 'confirmed', 'rejected', 'completed', 'cancelled'] as const;
export type PortStatus = (typeof portStatuses)[number];

/** Where a port order may go from each status. A rejected one is corrected and submitted again. */
export const portTransitions: Record<PortStatus, readonly PortStatus[]> = {
  submitted: ['confirmed', 'rejected', 'completed', 'cancelled'],
  confirmed: ['rejected', 'completed', 'cancelled'],
  rejected: ['submitted', 'cancelled'],
  completed: [],
  cancelled: [],
};

export function isPortOpen(status: PortStatus): boolean {
  return portTransitions[status].length > 0;
}

/** What a carrier needs with a port in: the letter of authorization, and a recent bill. */
export const portDocuments = ['authorization', 'bill'] as const;
export type PortDocument = (typeof portDocuments)[number];
export const portDocumentMegabytes = 10;

/** The first two wait for Patchbay to reach the carrier, and the rest for the carrier or for staff. */
export const filingStatuses = ['sending', 'cancelling', 'draft', 'filed', 'cancel_pending'] as const;
export type FilingStatus = (typeof filingStatuses)[number];

/** Whether an order can be corrected and sent. A carrier takes no changes to one that it is working on. */
export function canBeFiled(order: {
  direction: 'in' | 'out';
  status: PortStatus;
  filing_status: FilingStatus | null;
}): boolean {
  const { direction, status, filing_status } = order;
  if (direction === 'out') return false;
  if (filing_status === 'filed') return status === 'rejected';
  return (filing_status ?? 'draft') === 'draft' && (status === 'submitted' || status === 'rejected');
}

export const deviceOrderStatuses = ['submitted', 'received', 'cancelled'] as const;

export const orderLimits = { numbers: 100, address: 300, reason: 300, pin: 20, models: 10, quantity: 100 };
