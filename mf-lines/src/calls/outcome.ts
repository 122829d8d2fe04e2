import type { Call } from '@patchbay/shared-api';
import type { CallResult } from '@patchbay/shared-api/rules';
import type { Tone } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

const tones: Record<CallResult, Tone> = {
  connected: 'success',
  fax_sent: 'success',
  fax_received: 'success',
  unknown: 'neutral',
  voicemail: 'neutral',
  no_answer: 'neutral',
  hangup: 'neutral',
  missed: 'warning',
  busy: 'warning',
  rejected: 'warning',
  blocked: 'warning',
  poor_line_quality: 'warning',
  call_failed: 'danger',
  device_offline: 'danger',
  fax_receipt_error: 'danger',
  fax_send_error: 'danger',
  internal_error: 'danger',
  international_disabled: 'danger',
  international_restriction: 'danger',
  restricted_number: 'danger',
};

/** These results mean one thing to the line that placed the call, and another to the line that received it. */
const twoSided = ['voicemail', 'busy', 'rejected', 'device_offline', 'call_failed'] as const;

export interface Outcome {
  label: string;
  tone: Tone;
  /** What happened in plain words, and what to do about it. */
  explanation: string;
}

export function outcomeOf(t: Texts, { result, action, ended_at, answered_at, cause }: Call): Outcome {
  if (ended_at === null) {
    const stage = answered_at ? 'active' : 'ringing';
    return { label: t(`calls.stage.${stage}`), tone: 'accent', explanation: t('calls.why.live') };
  }
  const received = action === 'placed' ? undefined : twoSided.find((other) => other === result);
  const usual = received ? t(`calls.whyReceived.${received}`) : t(`calls.why.${result}`);
  return {
    label: t(`calls.result.${result}`),
    tone: tones[result],
    explanation: cause === 'SWITCH_RESTARTED' ? t('calls.why.restart') : usual,
  };
}
