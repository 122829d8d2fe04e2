// Which releases of a remote users get, and how each command changes that.
import { conflict } from '../core/http/Problem';

export interface Rollout {
  name: string;
  /** The live version, then those to roll back to. */
  history: string[];
  /** The share of users who get the first. The rest get the second. */
  percent: number;
  disabled: boolean;
}

/** The percentage of users that each version has, where that is any. */
export function sharesOf({ history: [live, previous], percent, disabled }: Rollout): Map<string, number> {
  const shares = new Map<string, number>();
  if (disabled) return shares;
  if (live && percent > 0) shares.set(live, percent);
  if (previous && percent < 100) shares.set(previous, 100 - percent);
  return shares;
}

/**
 * A canary that was never promoted is replaced, so that it does not become what the rest of the users get. What they
 * get already is no canary: a pipeline that runs twice would otherwise send most of them back a release.
 */
export function released(rollout: Rollout, version: string, percent = 100): Rollout {
  const proven = rollout.history.slice(rollout.percent < 100 ? 1 : 0);
  const history = [version, ...proven.filter((earlier) => earlier !== version)];
  return shared({ ...rollout, history, disabled: false }, proven[0] === version ? 100 : percent);
}

export function shared(rollout: Rollout, percent: number): Rollout {
  if (percent < 100 && rollout.history.length < 2)
    throw conflict(
      `${rollout.name} has no earlier release for the other users to get. Publish its first to everyone.`,
    );
  return { ...rollout, percent };
}

export function promoted(rollout: Rollout): Rollout {
  if (rollout.percent === 100) throw conflict(`${rollout.name} has no canary to promote.`);
  return shared(rollout, 100);
}

/** The releases that it goes back past are forgotten, so that a second rollback goes further back. */
export function rolledBack(rollout: Rollout, to = rollout.history[1]): Rollout {
  const { name, history } = rollout;
  if (to === undefined) throw conflict(`${name} has no earlier release to go back to.`);
  if (to === history[0]) throw conflict(`${to} is already the live release of ${name}.`);
  return {
    ...rollout,
    percent: 100,
    history: history.includes(to) ? history.slice(history.indexOf(to)) : [to, ...history.slice(1)],
  };
}
