// What the addresses at the fax domain mean.
import { randomBytes } from 'node:crypto';

/** A number is as the sender spelt it, and may be no number at all: they are told so once it is known who they are. */
export type Recipient = { address: string } & ({ number: string } | { code: string });

/** The form in which two addresses are compared. */
export function plainAddress(address: string): string {
  return address.replaceAll('"', '').toLowerCase();
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1).toLowerCase();
}

export function readRecipient(spelling: string, faxDomain: string): Recipient | undefined {
  if (domainOf(spelling) !== faxDomain) return undefined;
  const address = plainAddress(spelling);
  const name = address.slice(0, -faxDomain.length - 1);
  const [, code] = /^confirm-([0-9a-f]+)$/.exec(name) ?? [];
  if (code) return { address, code };
  return /^[\d+(][\d()._-]{0,40}$/.test(name) ? { address, number: name.replaceAll('_', '-') } : undefined;
}

/** In one case, which mail programs need not keep. */
export function newCode(): string {
  return randomBytes(12).toString('hex');
}

export function confirmationAddress(code: string, faxDomain: string): string {
  return `confirm-${code}@${faxDomain}`;
}
