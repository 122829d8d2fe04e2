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

export const deviceOrderStatuses = ['submitted', 'received', 'cancelled'] as const;

export const orderLimits = { numbers: 100, address: 300, reason: 300, pin: 20, models: 10, quantity: 100 };
