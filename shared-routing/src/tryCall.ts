import type { World } from './directory';
import type { Exit, Note, Plan, Step } from './plan';
import { planExit, queueExit } from './planOnward';
import { originOf, routeCall, type NewCall } from './routeCall';
import { menuExit } from './rules/menu';

export interface Trial {
  /** In the order in which the call comes to them. */
  steps: Step[];
  notes: Note[];
}

/** Follows a call that nobody answers. At each playing of a menu the caller presses the next of `presses`, or nothing. */
export function tryCall(asked: NewCall, presses: readonly string[], world: World): Trial {
  const routed = routeCall(asked, world);
  const origin = originOf(asked, routed, world.directory);
  const left = [...presses];

  function exitFrom(step: Step | undefined): Exit | undefined {
    if (step?.type === 'queue') return queueExit(world, step.group_id);
    const menu = step?.type === 'menu' && world.directory.menu(step.menu_id);
    let exit: Exit | undefined;
    for (let hearing = 1; menu && !exit; hearing++)
      exit = menuExit(world.directory, menu, left.shift() ?? '', hearing);
    return exit;
  }

  const trial: Trial = { steps: [], notes: [] };
  for (let plan: Plan | undefined = routed, hops = 0; plan; hops++) {
    trial.steps.push(...unansweredPath(plan, 0));
    trial.notes.push(...plan.notes);
    const exit = exitFrom(trial.steps.at(-1));
    plan = exit && planExit(origin, exit, hops, world);
  }
  return trial;
}

function unansweredPath(plan: Plan, index: number | undefined): Step[] {
  const step = index === undefined ? undefined : plan.steps[index];
  if (!step) return [];
  return step.type === 'dial' ? [step, ...unansweredPath(plan, step.on.no_answer)] : [step];
}
