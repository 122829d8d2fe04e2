import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { Client } from '../../testing/client';
import type { TestPartner } from '../../testing/testServer';
import { hashPassword } from '../passwords';
import type { NewUser } from '../users';

export const password = 'Correct-horse1';
export const passwordHash = await hashPassword(password);

/** One pixel. */
export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export function colleague(read_only = false) {
  return { email: `${randomUUID()}@acme.example`, first_name: 'Kim', last_name: 'Lee', read_only };
}

export function codeOf(secret: string, stepsAhead = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });
}

export async function turnOnTwoStep(client: Client) {
  const { secret } = await client.post('/v2/two_step/secret');
  const code = codeOf(secret);
  const answer = await client.post('/v2/two_step/enable', { secret, code, current_password: password });
  const recoveryCodes: string[] = answer.recovery_codes;
  return { secret, code, recoveryCodes };
}

export async function addTwoStepUser(partner: TestPartner, user: Partial<NewUser> = {}) {
  const { email } = colleague();
  const client = await partner.signInAs({ email, password_hash: passwordHash, ...user });
  return { email, client, ...(await turnOnTwoStep(client)) };
}
