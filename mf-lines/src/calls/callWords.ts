import type { Call } from '@patchbay/shared-api';
import { formatDuration, formatPhone } from '@patchbay/shared-api/rules';
import type { Texts } from '../texts';

/** Unlike a number that someone has typed, a call's has its country code, so only a leading 1 is North American. */
export function showCallNumber(digits: string): string {
  return /^[2-9]\d{7,}$/.test(digits) ? `+${digits}` : formatPhone(digits);
}

export function showCaller(t: Texts, digits: string | null): string {
  return digits ? showCallNumber(digits) : t('calls.anonymous');
}

export function showDestination(t: Texts, digits: string | null): string {
  return digits?.startsWith('*99') ? t('calls.voicemailCode') : showCallNumber(digits ?? '');
}

export function fromOf(t: Texts, call: Call): string {
  return showCaller(t, call.from_number ?? call.caller_id_number);
}

export function toOf(t: Texts, call: Call): string {
  return showDestination(t, call.to_number ?? call.destination_number);
}

/** A call that nobody answered, or that goes on, has none. */
export function durationOf({ duration, ended_at }: Pick<Call, 'duration' | 'ended_at'>): string | undefined {
  return ended_at === null || duration === 0 ? undefined : formatDuration(duration);
}
