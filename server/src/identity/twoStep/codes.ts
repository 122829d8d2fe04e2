import { Secret, TOTP } from 'otpauth';
import { digest } from '../../core/secrets';

const recoveryCodeCount = 10;

export function proposeSecret(issuer: string, email: string): { secret: string; uri: string } {
  // In the address, a colon ends the issuer's name.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label: email });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The 30-second step that this code belongs to, if that is the present one or its neighbour. */
export function stepOf(code: string, secret: string, timestamp = Date.now()): number | undefined {
  const token = plain(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** Each has 80 bits, which is too many to guess from its digest. */
export function makeRecoveryCodes(): string[] {
  return Array.from({ length: recoveryCodeCount }, () =>
    new Secret({ size: 10 }).base32.toLowerCase().replace(/.{4}(?!$)/g, '$&-'),
  );
}

export function recoveryHash(code: string): string {
  return digest(plain(code));
}

function plain(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}
