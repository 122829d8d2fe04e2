type Action = 'reboot' | 'resync';

const checkSync = { resync: 'check-sync;reboot=false', reboot: 'check-sync;reboot=true' };

const byBrand: Partial<Record<string, Record<Action, string>>> = {
  grandstream: { ...checkSync, resync: 'resync' },
  cisco: { resync: 'resync', reboot: 'reboot_now' },
  // It restarts, or not, as its configuration says.
  polycom: { resync: 'check-sync', reboot: 'check-sync' },
};

/** The Event header of the NOTIFY that makes this brand act. Yealink's and Snom's is the most widely understood. */
export function notifyEvent(brand: string, action: Action): string {
  return (byBrand[brand.toLowerCase()] ?? checkSync)[action];
}
