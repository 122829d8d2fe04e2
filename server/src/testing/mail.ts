import type { Mail } from '../core/mail/Mailer';

/** The token of the link in a welcome or reset mail. */
export function tokenIn({ text }: Mail): string {
  return /token=([\w-]+)/.exec(text)?.[1] ?? '';
}
