import type { CallPlan, Destination } from '@patchbay/shared-api';
import { choiceOf } from '../destinations/choice';
import type { Way } from '../destinations/exits';
import { choiceName, kindAndName, wayName } from '../destinations/names';
import type { Office } from '../destinations/officeQuery';
import type { Texts } from '../texts';
import { start } from './drawFlow';

type Step = CallPlan['steps'][number];

export function pathOf({ steps }: CallPlan): Way[] {
  const taken = steps.flatMap(({ exits = [] }) =>
    exits.map(({ type, id, way }) => ({ step: `${type}:${id}`, way })),
  );
  return [{ step: start, way: 'calls' }, ...taken];
}

/** A sentence for each way that the call takes, and for each thing that its caller hears. */
export function describeTrial(t: Texts, office: Office, { steps }: CallPlan): string[] {
  // A plan names a line by its own id, and the picture by its extension's.
  const choiceFor = (to: Destination): string =>
    choiceOf(
      office.targets.find(({ destination: { type, id } }) => type === to.type && id === to.id)?.destination ??
        to,
    );
  const nameOf = (type: Destination['type'], id: string | null): string =>
    kindAndName(t, office, choiceFor({ type, id })).name || t('trial.someLine');

  function actionOf(step: Step): string {
    switch (step.type) {
      case 'menu':
        return t('trial.menu', { name: nameOf('menu', step.menu_id) });
      case 'queue':
        return t('trial.queue', { name: nameOf('queue', step.group_id), seconds: step.max_s });
      case 'dial':
        return t('trial.rings', {
          name: step.group_id
            ? nameOf('ring_group', step.group_id)
            : step.reason === 'ring'
              ? nameOf('line', step.line_id)
              : t('trial.onward'),
          seconds: step.timeout_s,
        });
      case 'voicemail':
        return t('trial.voicemail', { name: nameOf('voicemail', step.line_id) });
      case 'conference':
        return t('trial.conference', { name: nameOf('bridge', step.bridge_id) });
      case 'fax':
        return t('trial.fax');
      default:
        return t(
          step.reason === 'blocked' || step.reason === 'anonymous'
            ? 'trial.blocked'
            : step.reason === 'dead_end' || step.reason === 'too_many_hops'
              ? 'trial.loop'
              : 'trial.ends',
        );
    }
  }

  const sentences = steps.flatMap((step) => [
    ...(step.exits ?? []).map(
      ({ type, id, way, destination }) =>
        `${kindAndName(t, office, `${type}:${id}`).name} · ${wayName(t, way)} → ${choiceName(t, office, choiceFor(destination))}`,
    ),
    actionOf(step),
  ]);
  // One round of a loop says it all.
  return steps.at(-1)?.reason === 'too_many_hops' ? [...new Set(sentences)] : sentences;
}
