export const callResults = [
  'unknown',
  'missed',
  'voicemail',
  'rejected',
  'blocked',
  'connected',
  'no_answer',
  'busy',
  'international_disabled',
  'fax_send_error',
  'fax_receipt_error',
  'fax_sent',
  'fax_received',
  'call_failed',
  'internal_error',
  'device_offline',
  'restricted_number',
  'hangup',
  'international_restriction',
  'poor_line_quality',
] as const;

export type CallResult = (typeof callResults)[number];

/** How far before a call a change to its line is offered as a possible cause. */
export const suspectChangeDays = 7;
