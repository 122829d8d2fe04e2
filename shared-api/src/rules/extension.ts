export const ringStrategies = ['all', 'in_order', 'queue'] as const;
export const ringFallbacks = ['busy', 'voicemail', 'extension', 'number', 'schedule', 'menu'] as const;

export const bridgeOptions = [
  'announce',
  'waiting_room',
  'bypass_pin_internally',
  'enter_muted',
  'end_when_host_leaves',
] as const;

export const extensionLimits = {
  digits: 6,
  pin: 30,
  bridgeName: 30,
  desc: 60,
  members: 50,
  minRing: 5,
  maxRing: 120,
} as const;

/** How far back the reports on extensions and trunks look. */
export const usageDays = 30;

/**
 * The code that nothing may stand in the way of: 911, the crisis line 988, or 933, which tests 911. Each may come after
 * a 1, or after the 9 that people from offices dial by habit.
 */
export function emergencyCode(keys: string): string | undefined {
  return /^(?:\+?1|9|\+)?(911|933|988)$/.exec(keys)?.[1];
}

/** How the codes begin that reach emergency services, test them, or reach the crisis line. */
export const emergencyPrefix = /^([19]?911|933|988)/;

/**
 * Why these keys cannot be an extension. A phone may send an `emergency` code as soon as it has the digits, so none may
 * begin with one. `reserved` ones are the relay service for the deaf, speed dials and 011. Other service codes give
 * way, or no business could number its seats from 201 to 225.
 */
export function extensionFault(keys: string): 'malformed' | 'emergency' | 'reserved' | undefined {
  if (!/^\d{2,6}$/.test(keys)) return 'malformed';
  if (emergencyPrefix.test(keys)) return 'emergency';
  return /^(00|011|711$)/.test(keys) ? 'reserved' : undefined;
}
