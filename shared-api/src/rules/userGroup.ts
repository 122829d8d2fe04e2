/** The features whose settings an end user can change, and so those that a user group can preset or lock. */
export const memberFeatures = [
  'call_forwarding',
  'follow_me',
  'voicemail',
  'voicemail_to_email',
  'call_blocking',
  'block_anonymous',
  'call_recording',
  'speed_dial',
] as const;

export type MemberFeature = (typeof memberFeatures)[number];
