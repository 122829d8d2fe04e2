import { STATUS_CODES } from 'node:http';
import { Type } from 'typebox';
import { object } from '../schema';

export const ProblemDocument = object(
  {
    type: Type.String(),
    title: Type.String(),
    status: Type.Integer(),
    detail: Type.String(),
    errors: Type.Optional(
      Type.Unsafe<FieldErrors>({ type: 'object', additionalProperties: { type: 'string' } }),
    ),
    unfinished: Type.Optional(
      Type.Boolean({
        description: 'An earlier request with this idempotency key has no answer yet. Keep the key',
      }),
    ),
    current: Type.Optional(
      Type.Unsafe<Record<string, unknown>>({
        type: 'object',
        additionalProperties: true,
        description: 'The record as it is now, when `if_unchanged` did not hold',
      }),
    ),
  },
  { description: 'An RFC 9457 problem document. `errors` has a message for each field at fault.' },
);

export type FieldErrors = Record<string, string>;

/** A refusal. Throwing it rolls the transaction back and answers with an RFC 9457 problem document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly errors?: FieldErrors,
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }

  /** What it says, for someone who filled in no form and so has no use for the names of fields. */
  inWords(): string {
    return this.status === 422 && this.errors ? Object.values(this.errors).join(' ') : this.message;
  }

  toDocument(): object {
    const { status, message: detail, errors } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, errors };
  }
}

export function unauthorized(detail: string): Problem {
  return new Problem(401, detail, undefined, { 'www-authenticate': 'Bearer' });
}

export function forbidden(detail: string): Problem {
  return new Problem(403, detail);
}

/** Also the answer for what belongs to someone else, so that its existence is not given away. */
export function notFound(what: string): Problem {
  return new Problem(404, `No such ${what}.`);
}

/** With `field`, a form shows the message beside that input. */
export function conflict(detail: string, field?: string): Problem {
  return new Problem(409, detail, field === undefined ? undefined : { [field]: detail });
}

export function invalid(errors: FieldErrors): Problem {
  const detail = Object.entries(errors).map(([field, message]) => `${field}: ${message}`);
  return new Problem(422, detail.join(' '), errors);
}

export function tooLarge(limitBytes: number): Problem {
  const megabytes = Number((limitBytes / 2 ** 20).toFixed(2));
  const detail = `This is too large. The most that can be sent here is ${megabytes} MB.`;
  return new Problem(413, detail, undefined, { connection: 'close' });
}

export function tooFast(waitSeconds: number): Problem {
  const minutes = Math.ceil(waitSeconds / 60);
  const detail = `Too many attempts. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`;
  return new Problem(429, detail, undefined, { 'retry-after': String(waitSeconds) });
}
