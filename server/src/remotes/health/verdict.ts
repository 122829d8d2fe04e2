// When a release on trial is withdrawn, and for whom.

/** Of one reseller's users, or of everyone's. */
export interface Tally {
  users: number;
  failed: number;
}

export interface Verdict {
  /** Everyone, or these resellers alone. */
  withdrawFor: 'everyone' | string[];
  tally: Tally;
}

const fewestFailed = 3;
/** How long a release that everyone has stays on trial. A canary does until it is promoted. */
export const trialHours = 24;

function rateOf({ users, failed }: Tally): number {
  return users === 0 ? 0 : failed / users;
}

/**
 * `byReseller` is of the release, and `before` of its predecessor. A reseller can make users at will, so what it takes
 * to withdraw a release for the others is that it fails for them too.
 */
export function judge(
  byReseller: Map<string, Tally>,
  before: Tally,
  isOnlyReseller: boolean,
): Verdict | undefined {
  // The second keeps the mark within reach where the predecessor failed often.
  const mark = Math.min(2 * rateOf(before) + 0.1, (rateOf(before) + 1.1) / 2);
  const failsFor =
    (fewest: number) =>
    (tally: Tally): boolean =>
      tally.failed >= fewest && rateOf(tally) >= mark;
  const isFailing = failsFor(fewestFailed);
  const tallies = [...byReseller.values()];
  const all = sumOf(tallies);
  const without = ({ users, failed }: Tally): Tally => ({
    users: all.users - users,
    failed: all.failed - failed,
  });
  if (isFailing(all) && (isOnlyReseller || tallies.map(without).every(failsFor(fewestFailed - 1))))
    return { withdrawFor: 'everyone', tally: all };

  const failing = [...byReseller].filter(([, tally]) => isFailing(tally));
  if (failing.length === 0) return undefined;
  return { withdrawFor: failing.map(([id]) => id), tally: sumOf(failing.map(([, tally]) => tally)) };
}

export function sumOf(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  return { users: sum('users'), failed: sum('failed') };
}
