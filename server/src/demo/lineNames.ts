import type { NewLine } from '../lines/schemas';

const desks = ['Front Desk', 'Office Manager', 'Billing', 'Scheduling', 'Sales', 'Service', 'Back Office'];
const rooms = ['Home', 'Study', 'Workshop'];

/** For a customer's line at `index`. */
export function lineName(
  customerType: string | undefined,
  mode: NewLine['mode'],
  index: number,
): string | undefined {
  if (mode === 'fax') return 'Fax';
  if (mode === 'sip_trunk') return 'PBX Trunk';
  return (customerType === 'business' ? desks : rooms)[index];
}
