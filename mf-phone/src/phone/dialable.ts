/** The keys to send for what someone has typed or pasted. */
export function keysOf(typed: string): string {
  return typed.replace(/[^\d*+]/g, '').replace(/(?!^)\+/g, '');
}

/** The API gives many numbers without their plus. No extension is that long. */
export function withPlus(number: string): string {
  return /^\d{7,}$/.test(number) ? `+${number}` : number;
}
