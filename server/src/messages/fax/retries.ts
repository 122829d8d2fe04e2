import { faxRetries } from '@patchbay/shared-api/rules';

interface Failure {
  attempt: number;
  /** The switch's own words, such as "The number was busy." or `USER_BUSY`. */
  reason: string;
}

/** Only a busy number is dialed again: one that is wrong would ring a person each time. */
export function isWorthRetrying({ attempt, reason }: Failure): boolean {
  return attempt < faxRetries.attempts && /busy/i.test(reason);
}
