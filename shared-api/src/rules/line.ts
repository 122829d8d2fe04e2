/** What a new line is allowed to do. Being allowed a feature, such as forwarding, does not switch it on. */
export const defaultFeatures = {
  any_outbound_caller_id: false,
  block_anonymous: true,
  call_blocking: true,
  call_forwarding: true,
  call_recording: true,
  call_screen: true,
  call_waiting: true,
  distinctive_ring: true,
  do_not_disturb: true,
  e911: false,
  e911_update: true,
  follow_me: true,
  seven_digits: true,
  sms: false,
  speed_dial: true,
  three_way_calling: true,
  voicemail: true,
  voicemail_to_email: true,
};

export type Feature = keyof typeof defaultFeatures;

/** A line that had one of these on before it could act lists it in `unconfirmed_settings`, and it waits for staff. */
export const confirmedSettings = [
  'e911_update',
  'sms',
  'transcription',
  'email_to_fax',
  'media_bypass',
] as const;
export type ConfirmedSetting = (typeof confirmedSettings)[number];

/** For a reseller that has turned random PINs off. It is easy to guess, so a form warns until it is changed. */
export const defaultVoicemailPin = '1000';

export function randomVoicemailPin(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(6)), (value) => value % 10).join('');
}

export function newVoicemailPin(settings: { random_voicemail_pin: boolean }): string {
  return settings.random_voicemail_pin ? randomVoicemailPin() : defaultVoicemailPin;
}

export const forwardingRules = ['always', 'busy', 'no_answer', 'offline'] as const;
/** How many calls a line may have forwarded through the carrier at once, for each of its call paths. */
export const forwardsPerPath = 4;
export const blockingActions = ['voicemail', 'reject', 'busy', 'hold'] as const;
export const blockingCategories = [
  'personal',
  'telemarketer',
  'phone_survey',
  'robocaller',
  'political_org',
  'collection_org',
  'other',
] as const;
export const ringbackRegions = ['BR', 'CA', 'DE', 'ES', 'FR', 'GB', 'MX', 'US'] as const;

export const lineLimits = {
  /** Characters in a number as it is typed. */
  destination: 80,
  speedDialNumber: 30,
  speedDialCode: 5,
  blockingComment: 30,
  /** Entries in a list. */
  recipients: 10,
  followMeDestinations: 20,
  speedDialRules: 200,
  /** Seconds. */
  ringStep: 5,
  initialRing: 50,
  followMeRing: 60,
  voicemailWait: 600,
  shortestRegistration: 60,
  longestRegistration: 86_400,
} as const;

export const newFollowMeDestination = { enabled: true, delay: 0, timeout: 30, confirm: false };

/** Such a line's audio does not pass through the switch, which therefore records none of it. */
export function bypassesSwitch(line: {
  sip_media_handling: string;
  unconfirmed_settings: string[];
}): boolean {
  return line.sip_media_handling === 'bypass' && !line.unconfirmed_settings.includes('media_bypass');
}
