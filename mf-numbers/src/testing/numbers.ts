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
  return {
    ...offer(subscriber),
    id: subscriber,
    status: 'reseller_inventory',
    usage: 'unassigned',
    created_at: '2026-01-05T12:00:00Z',
    ...changes,
  };
}
