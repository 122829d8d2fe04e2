import { createHash, timingSafeEqual } from 'node:crypto';

/** Knows the switch by its token. Without a token, it admits no one. */
export class SwitchAccess {
  /** Whether a real switch has called this server since it started. */
  hasAdmitted = false;
  private readonly expected: Buffer | undefined;

  constructor(token: string | undefined) {
    this.expected = token === undefined ? undefined : digest(token);
  }

  admit(token: string): boolean {
    const isSwitch = this.expected !== undefined && timingSafeEqual(digest(token), this.expected);
    this.hasAdmitted ||= isSwitch;
    return isSwitch;
  }
}

/** Digests are all of one length, so comparing them tells nothing of the token's. */
function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
