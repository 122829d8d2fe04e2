export const diagnosisAreas = [
  'service',
  'registration',
  'provisioning',
  'rules',
  'blocks',
  'quality',
] as const;
export type DiagnosisArea = (typeof diagnosisAreas)[number];

/** What Diagnose can find: where it looked, and how bad it is. */
export const findings = {
  in_service: ['service', 'ok'],
  switch_silent: ['service', 'problem'],
  switch_behind: ['service', 'warning'],
  customer_inactive: ['service', 'problem'],
  line_disabled: ['service', 'problem'],
  number_disabled: ['service', 'problem'],
  no_e911: ['service', 'warning'],
  online: ['registration', 'ok'],
  no_phone: ['registration', 'problem'],
  phone_disabled: ['registration', 'problem'],
  never_registered: ['registration', 'problem'],
  offline: ['registration', 'problem'],
  site_offline: ['registration', 'problem'],
  unsteady: ['registration', 'warning'],
  provisioned: ['provisioning', 'ok'],
  not_provisioned: ['provisioning', 'ok'],
  never_fetched: ['provisioning', 'warning'],
  rings: ['rules', 'ok'],
  do_not_disturb: ['rules', 'warning'],
  forwards_all: ['rules', 'warning'],
  follow_me: ['rules', 'warning'],
  straight_to_voicemail: ['rules', 'warning'],
  voicemail_full: ['rules', 'warning'],
  no_blocks: ['blocks', 'ok'],
  blocks_anonymous: ['blocks', 'warning'],
  blocks_numbers: ['blocks', 'warning'],
  calls_refused: ['blocks', 'warning'],
  sounds_good: ['quality', 'ok'],
  unmeasured: ['quality', 'ok'],
  poor_calls: ['quality', 'warning'],
} as const satisfies Record<string, readonly [DiagnosisArea, 'ok' | 'warning' | 'problem']>;
export type Finding = keyof typeof findings;
