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

const withheldWords = /anonymous|restricted|blocked|unknown|unavailable|private|withheld/i;
/** The first six of those as a keypad spells them. With a 1 before it, the second is a number in Austin. */
const withheldKeys = /^(1?(266696687|2562533|8656696|86282452253|7748283)|7378742833)$/;

/** Whether a caller id stands for no number. Carriers send words, zeros, or a word in a keypad's digits. */
export function isWithheld(callerId: string): boolean {
  const digits = callerId.replace(/\D/g, '');
  return /^(1?0{7,}|0*)$/.test(digits) || withheldKeys.test(digits) || withheldWords.test(callerId);
}
