/** The settings that need something outside Patchbay. */
export const providedSettings = ['e911_update', 'sms', 'transcription', 'email_to_fax'] as const;
export type ProvidedSetting = (typeof providedSettings)[number];

/** `needs_sender` is SMS with a carrier, but no number to send from. */
export const providerStates = ['ready', 'simulated', 'needs_sender', 'missing'] as const;
export type ProviderState = (typeof providerStates)[number];

export function isSetUp(state: ProviderState): boolean {
  return state === 'ready' || state === 'simulated';
}

/** `unconfirmed` was handed to the carrier, whose answer was lost. */
export const textStatuses = [
  'waiting',
  'unconfirmed',
  'sent',
  'delivered',
  'simulated',
  'failed',
  'opted_out',
  'limited',
] as const;

/** How many SMS notices are sent at most. */
export const textLimits = { recipientHour: 20, lineDay: 200, resellerDay: 10_000 } as const;
