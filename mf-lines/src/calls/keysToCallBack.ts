import type { Call } from '@patchbay/shared-api';

/** A refused call's record may have only what was dialed, which a plus would turn into a number abroad. */
export function keysToCallBack({
  action,
  answered_at,
  from_number,
  to_number,
  sip_to_user,
}: Call): string | null {
  if (action === 'placed' && !answered_at) return sip_to_user;
  const stored = action === 'placed' ? to_number : from_number;
  return stored && /^\d{7,}$/.test(stored) ? `+${stored}` : stored;
}
