// What Asterisk calls each customer's own things. They are global there, so they only ever come from a plan's customer.
import { word } from './safe';

export function lampContext(customerId: string): string {
  return `lamps-${word(customerId)}`;
}

/** Also the context of its slots. */
export function parkingLot(customerId: string): string {
  return `park-${word(customerId)}`;
}

export function slotDevice(customerId: string, slot: number | string): string {
  return `park:${slot}@${parkingLot(customerId)}`;
}

export function musicClass({ id, music }: { id: string; music: string | null }): string {
  return music ? `music-${word(id)}` : 'default';
}

export function accountOfChannel(channel: string): string {
  return accountOfDialString(channel.replace(/-[0-9a-f]{8}$/, ''));
}

/** That is a channel's name without its counter, which an imported username may look as if it ended in. */
export function accountOfDialString(dialString: string): string {
  return /^PJSIP\/(?:_ring-)?(.+)$/.exec(dialString)?.[1] ?? '';
}
