import { cleanNumber, emergencyCode } from '@patchbay/shared-api/rules';

/** The keys to send for what someone has typed or pasted. */
export function keysOf(typed: string): string {
  return cleanNumber(typed)
    .replace(/[^\d*+]/g, '')
    .replace(/(?!^)\+/g, '');
}

/** Whether dialing it reaches 911 or 988. The test code 933 reaches nobody. */
export function isEmergency(number: string): boolean {
  const code = emergencyCode(keysOf(number));
  return code !== undefined && code !== '933';
}
