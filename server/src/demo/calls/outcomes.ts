import type { CallResult } from '@patchbay/shared-api/rules';

/** How the switch reports each way in which an invented call ends. Those with code 200 were answered. */
export const endings = {
  connected: ['NORMAL_CLEARING', 200],
  voicemail: ['NORMAL_CLEARING', 200],
  fax_sent: ['NORMAL_CLEARING', 200],
  fax_received: ['NORMAL_CLEARING', 200],
  fax_send_error: ['T30_NO_RESPONSE', 200],
  fax_receipt_error: ['T30_CARRIER_LOST', 200],
  poor_line_quality: ['MEDIA_TIMEOUT', 200],
  no_answer: ['NO_ANSWER', 480],
  hangup: ['ORIGINATOR_CANCEL', 487],
  busy: ['USER_BUSY', 486],
  rejected: ['CALL_REJECTED', 603],
  device_offline: ['SUBSCRIBER_ABSENT', 480],
  call_failed: ['UNALLOCATED_NUMBER', 404],
  international_disabled: ['OUTGOING_CALL_BARRED', 403],
} as const satisfies Partial<Record<CallResult, readonly [cause: string, sipCode: number]>>;

export type Outcome = keyof typeof endings;
type Odds = readonly (readonly [weight: number, Outcome])[];

export const odds = {
  inbound: [
    [72, 'connected'],
    [12, 'voicemail'],
    [10, 'no_answer'],
    [3, 'busy'],
    [2, 'rejected'],
    [1, 'poor_line_quality'],
  ],
  outbound: [
    [80, 'connected'],
    [8, 'no_answer'],
    [5, 'hangup'],
    [4, 'busy'],
    [2, 'call_failed'],
    [1, 'poor_line_quality'],
  ],
  inboundFax: [
    [12, 'fax_received'],
    [1, 'fax_receipt_error'],
  ],
  outboundFax: [
    [10, 'fax_sent'],
    [1, 'fax_send_error'],
  ],
} as const satisfies Record<string, Odds>;
