// An office as a graph. Its steps go by their choices, such as `menu:<id>`.
import { menuKeys } from '@patchbay/shared-api/rules';
import { choiceOf } from './choice';
import type { Office, Target } from './officeQuery';

export const namedWays = [
  'calls',
  'open',
  'closed',
  'holiday',
  'no_choice',
  'wrong_choice',
  'fallback',
] as const;

/** One way out of a step: a named one, or a menu's key. */
export interface Way {
  step: string;
  way: string;
}

/** By step and by way, where it leads. Empty where that is not set. */
export type Exits = Partial<Record<string, Record<string, string>>>;

export type Fault = NonNullable<Target['fault']> | 'hang_up' | 'nowhere' | 'loop';

/** The way that is taken where one is not set. */
export const standIns: Partial<Record<string, 'closed' | 'no_choice'>> = {
  holiday: 'closed',
  wrong_choice: 'no_choice',
};

export function exitsOf({ schedules, menus, groups }: Office): Exits {
  const choices = (ways: Record<string, Parameters<typeof choiceOf>[0]>): Record<string, string> =>
    Object.fromEntries(Object.entries(ways).map(([way, to]) => [way, choiceOf(to)]));
  return Object.fromEntries([
    ...schedules.map(({ id, open, closed, holiday }) => [
      `schedule:${id}`,
      choices({ open, closed, holiday }),
    ]),
    ...menus.map(({ id, keys, no_choice, wrong_choice }) => [
      `menu:${id}`,
      choices({ ...keys, no_choice, wrong_choice }),
    ]),
    ...groups.map(({ id, fallback_destination: fallback }) => [`ring_group:${id}`, choices({ fallback })]),
  ]);
}

export function repointed(exits: Exits, { step, way }: Way, to: string): Exits {
  return { ...exits, [step]: { ...exits[step], [way]: to } };
}

/** In the order of a keypad, and then the named ones. */
export function waysOut(exits: Exits, step: string): string[] {
  return [...menuKeys, ...namedWays].filter((way) => exits[step]?.[way] !== undefined);
}

export function leadsTo(exits: Exits, { step, way }: Way): string {
  return exits[step]?.[way] || (exits[step]?.[standIns[way] ?? ''] ?? '');
}

/** The step itself, and all that its ways lead on to. */
export function reachedFrom(
  exits: Exits,
  first: string,
  mayTake: (way: string) => boolean = () => true,
): Set<string> {
  const reached = new Set([first]);
  for (const step of reached)
    for (const way of waysOut(exits, step).filter(mayTake)) reached.add(leadsTo(exits, { step, way }));
  return reached;
}

/** Whether a caller who presses nothing comes back to this way. One who presses a key to go back is in no loop. */
export function loops(exits: Exits, from: Way): boolean {
  const isTakenUnasked = (way: string): boolean =>
    way !== 'wrong_choice' && namedWays.some((named) => named === way);
  return isTakenUnasked(from.way) && reachedFrom(exits, leadsTo(exits, from), isTakenUnasked).has(from.step);
}

export function targetOf({ targets }: Office, choice: string): Target | undefined {
  return targets.find(({ destination }) => choiceOf(destination) === choice);
}

/** Why a call that comes here gets no further. */
export function deadEnd(office: Office, choice: string): Fault | undefined {
  if (choice === 'hang_up') return choice;
  return choice ? (targetOf(office, choice)?.fault ?? undefined) : 'nowhere';
}
