// None of these answers 401, which would sign the user out of the portal.
import { Problem } from '../../../core/http/Problem';
import type { Outcome } from '../Carrier';
import type { Fault } from './shapes';

const longestReason = 500;

export function reasonOf(faults: Fault[]): string {
  const sentences = faults.flatMap(({ detail, description, title }) => {
    const sentence = (detail || description || title)?.trim();
    return sentence ? [sentence.replace(/(?<![.!?])$/, '.')] : [];
  });
  return [...new Set(sentences)].join(' ').slice(0, longestReason);
}

/** Telnyx understood the request, and did not carry it out. */
export class Refusal extends Problem {
  readonly reason: string;
  readonly isAboutKey: boolean;

  constructor(
    readonly answered: number,
    faults: Fault[],
  ) {
    const reason =
      answered === 401
        ? "The carrier does not accept the account's API key. Replace it in Settings, under Carrier."
        : reasonOf(faults) || `It answered ${answered}, and gave no reason.`;
    super(502, answered === 401 ? reason : `The carrier refused the request. ${reason}`);
    this.reason = reason;
    this.isAboutKey = answered === 401;
  }
}

/** The request was not carried out, and may be sent again. */
export class Deferred extends Problem {}

export class RateLimited extends Deferred {
  constructor(waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    const wait = `${seconds} second${seconds === 1 ? '' : 's'}`;
    super(429, `The carrier's rate limit has been reached. Try again in ${wait}.`, undefined, {
      'retry-after': String(seconds),
    });
  }
}

/** For `catch`. Any other failure leaves the outcome unknown, and is thrown on. */
export function asRefused(error: unknown): Outcome {
  if (error instanceof Refusal) return { status: 'refused', reason: error.reason };
  throw error;
}
