/** The offer of (512) 555-`subscriber`. */
export function offer(subscriber: string) {
  return {
    phone_number: `1512555${subscriber}`,
    number_display: `(512) 555-${subscriber}`,
    type: 'local',
    city: 'Austin',
    state: 'TX',
  };
}

/** That number, in inventory. */
export function phoneNumber(subscriber: string, changes = {}) {
  const number = {
    ...offer(subscriber),
    id: subscriber,
    status: 'reseller_inventory',
    usage: 'unassigned',
    is_proven: true,
    proof: 'carrier',
    country: 'US',
    customer_id: null,
    phone_line_id: null,
    friendly_name: null,
    cnam: null,
    cnam_status: 'none',
    e911address_id: null,
    e911enabled: false,
    e911_status: 'disabled',
    created_at: '2026-01-05T12:00:00Z',
    ...changes,
  };
  return { used_as: number.usage, ...number };
}

export const line = { id: 'l1', label: 'Front Desk · 101' };

/** That number, with a customer and on their line. */
export function numberInService(subscriber: string, changes = {}) {
  const holder = {
    customer_id: 'c1',
    customer_name: 'Grace Hopper',
    phone_line_id: line.id,
    line_label: line.label,
  };
  return phoneNumber(subscriber, { ...holder, status: 'enabled', usage: 'primary_number', ...changes });
}
