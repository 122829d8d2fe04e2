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

/** Easy to guess, so a form warns until it is changed. */
export const defaultVoicemailPin = '1000';
