/** What an entry's `action` reads as. The first three are written by the database, and the rest by `recordAction`. */
export const verbs = {
  create: 'added',
  update: 'changed',
  delete: 'deleted',
  add_softphone: 'added a softphone to',
  apply: 'applied',
  call_with_code: 'had a code spoken to',
  clear_settings: "cleared a former user's settings from",
  disable_two_step: 'turned off two-step sign-in for',
  dismiss: 'dismissed',
  enable_two_step: 'turned on two-step sign-in for',
  forward: 'forwarded',
  hand_over: 'handed over the earlier messages and calls of',
  import: 'imported',
  open: 'opened',
  open_browser_phone: 'turned on a phone in the browser for',
  open_greeting: 'opened the greeting in',
  open_recording: 'opened the recording of',
  reboot: 'rebooted',
  reissue_credentials: 'reissued the SIP credentials of',
  renew_provisioning: 'replaced the provisioning address of',
  renew_recovery_codes: 'replaced the recovery codes of',
  replace: 'replaced',
  reset_two_step: 'reset two-step sign-in for',
  resync: 're-synced',
  retry: 'retried',
  reveal_credentials: 'viewed the SIP credentials of',
  reveal_pin: 'viewed the account PIN of',
  reveal_provisioning: 'viewed the provisioning address of',
  revert: 'reverted',
  revoke_softphone: 'revoked a softphone of',
  send: 'sent',
  sync_numbers: 'synced the numbers of',
  undo_import: 'undid the import of',
  use_recovery_code: 'used a recovery code of',
  view_as: 'viewed the area of',
  welcome_email: 'sent a welcome mail to',
};

export type Verb = keyof typeof verbs;

export function verbOf(action: string): string {
  return new Map(Object.entries(verbs)).get(action) ?? action.replaceAll('_', ' ');
}
