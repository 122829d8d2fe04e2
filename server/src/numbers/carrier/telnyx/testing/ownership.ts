// How the stand-in tells whose a number is. The fields are those of Telnyx's OpenAPI document.
import { randomInt } from 'node:crypto';
import { notFound, refusal, type Reply } from './replies';

const isE164 = (value: unknown): value is string =>
  typeof value === 'string' && /^\+[1-9]\d{6,14}$/.test(value);

/** Finds every number in the account, even one that is only waiting to be ported in. */
export function verifyOwnership(records: { id: string; phone_number: string }[], asked: unknown): Reply {
  if (!Array.isArray(asked) || asked.length === 0 || !asked.every(isE164))
    return refusal(422, '10015', 'phone_numbers must be a list of numbers in +E.164 format.');
  const found = records
    .filter(({ phone_number }) => asked.includes(phone_number))
    .map(({ id, phone_number }) => ({ id, number_val_e164: phone_number }));
  const not_found = asked.filter(
    (number) => !found.some(({ number_val_e164 }) => number_val_e164 === number),
  );
  return { body: { data: { record_type: 'number_ownership_verification', found, not_found } } };
}

export class VerifiedNumbers {
  /** What each number has last been told. */
  readonly codes = new Map<string, string>();
  readonly verified = new Set<string>();

  answer(operation: string, body: Record<string, unknown>): Reply {
    const number = decodeURIComponent(operation.split('/')[2] ?? '');
    if (operation === 'POST /verified_numbers') return this.begin(body);
    if (operation.endsWith('/actions/verify')) {
      if (!this.codes.has(number)) return notFound;
      if (this.codes.get(number) !== body.verification_code)
        return refusal(400, '10015', 'The verification code is invalid.');
      this.codes.delete(number);
      this.verified.add(number);
    }
    if (!this.verified.has(number)) return notFound;
    const verified_at = new Date().toISOString();
    return { body: { data: { record_type: 'verified_number', phone_number: number, verified_at } } };
  }

  private begin({ phone_number, verification_method }: Record<string, unknown>): Reply {
    if (!isE164(phone_number) || (verification_method !== 'call' && verification_method !== 'sms'))
      return refusal(422, '10015', 'A number in +E.164 format and a verification method are required.');
    this.codes.set(phone_number, String(randomInt(10_000, 100_000)));
    return { body: { phone_number, verification_method } };
  }
}
