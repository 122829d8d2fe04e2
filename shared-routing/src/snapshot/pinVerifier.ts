import { createHmac } from 'node:crypto';

/** What a snapshot has in place of a PIN. Without the switch's token, which it does not hold, no guess can be checked. */
export function pinVerifier(token: string, bridgeId: string, pin: string): string {
  return createHmac('sha256', token).update(`${bridgeId}:${pin}`).digest('base64url');
}
