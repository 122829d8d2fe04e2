import { limits } from './limits';

const localPart = /^[^\s\p{C}@<>(),;:"[\]\\]+$/u;
const domain = /^([\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+$/u;

/** True for local@domain.tld. Whether mail arrives there can only be learnt by sending some. */
export function isEmail(text: string): boolean {
  const [local = '', host = '', ...rest] = text.split('@');
  return text.length <= limits.email && rest.length === 0 && localPart.test(local) && domain.test(host);
}
