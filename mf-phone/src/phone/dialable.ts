/** The keys to send for what someone has typed or pasted. */
export function keysOf(typed: string): string {
  return typed.replace(/[^\d*+]/g, '').replace(/(?!^)\+/g, '');
}

/** Each may come after a 1, or the 9 that people from offices dial by habit. */
export function isEmergency(keys: string): boolean {
  return /^(\+?1|9|\+)?(911|988)$/.test(keys);
}
