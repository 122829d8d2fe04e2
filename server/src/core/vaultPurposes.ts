/** Keys are derived from these words, so what is stored no longer opens if one is changed. */
export const vaultPurposes = {
  sip: 'sip passwords',
  carrier: 'carrier keys',
  stripe: 'stripe keys',
  porting: 'porting pins',
  pins: 'phone pins',
  twoStep: 'authenticator secrets',
  webhooks: 'webhook secrets',
  answers: 'kept answers',
  fingerprint: 'installation',
} as const;
