import type { CallPlan } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { viewerLocale } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

type Step = CallPlan['steps'][number];
type Dial = Extract<Step, { type: 'dial' }>;
type Reject = Extract<Step, { type: 'reject' }>;

export interface StepInWords {
  text: string;
  /** What rings together, when that is more than the line. */
  targets: string[];
  /** Where the call goes from here. */
  branches: string[];
}

const busyCode = 486;
/** A failure goes where being offline does, and is the same thing to whoever reads this. */
const outcomes = ['no_answer', 'busy', 'offline', 'fax'] as const;
const either = (words: string[]): string =>
  new Intl.ListFormat(viewerLocale(), { type: 'disjunction' }).format(words);

export function describePlan(t: Texts, plan: CallPlan): { steps: StepInWords[]; notes: string[] } {
  const nameOf = (wanted: string | null | undefined): string => {
    const line = plan.lines.find(({ id }) => id === wanted);
    const { name, extension } = line ?? plan.extensions.find(({ id }) => id === wanted) ?? {};
    return name && extension ? t('routing.named', { name, extension }) : showNumber(line?.number ?? null);
  };
  return {
    steps: plan.steps.map((step) => ({
      text: [...exitsOf(t, step), ...forwardsOf(t, step), actionOf(t, step, nameOf(subjectOf(step)))].join(
        ' ',
      ),
      targets:
        step.type === 'dial' || step.type === 'queue'
          ? (step.member_line_ids?.map(nameOf) ?? targetsOf(t, step))
          : [],
      branches: step.type === 'dial' ? branchesOf(t, step) : [],
    })),
    notes: plan.notes.map(({ reason, line_id, number = null, feature }) =>
      t(`routing.note.${reason}`, {
        line: nameOf(line_id),
        number: showNumber(number),
        feature: feature ? t(`feature.${feature}`) : '',
      }),
    ),
  };
}

/** The id of the line, ring group or bridge that a step is about. */
function subjectOf(step: Step): string | null {
  if (step.type === 'conference') return step.bridge_id;
  return ((step.type === 'dial' || step.type === 'queue') && step.group_id) || step.line_id;
}

function exitsOf(t: Texts, { exits = [] }: Step): string[] {
  return exits.flatMap(({ way }) =>
    way === 'open' || way === 'closed' || way === 'holiday' ? t(`routing.hours.${way}`) : [],
  );
}

function forwardsOf(t: Texts, { forwards = [] }: Step): string[] {
  return forwards.map(({ to, always }) =>
    t(always ? 'routing.forwardedAlways' : 'routing.forwarded', { number: showNumber(to) }),
  );
}

function actionOf(t: Texts, step: Step, line: string): string {
  switch (step.type) {
    case 'dial':
      return [
        step.asks_name && t('routing.asksName'),
        ringingOf(t, step, line),
        step.targets.some((target) => target.distinctive_ring) && t('routing.distinctive'),
      ]
        .filter(Boolean)
        .join(' ');
    case 'voicemail':
      return t(`routing.voicemail.${step.is_full ? 'full' : step.reason}`, { line });
    case 'reject':
      return refusalOf(t, step, line);
    case 'hold':
      return t('routing.hold', { line, seconds: step.max_s });
    case 'fax':
      return t(step.reason === 'intercept' ? 'routing.fax' : 'routing.storesFax', { line });
    case 'conference':
      return t(step.needs_pin ? 'routing.conferenceWithPin' : 'routing.conference', { bridge: line });
    case 'menu':
      return t('routing.menu');
    case 'queue':
      return t('routing.queue', { group: line, seconds: step.max_s });
    default:
      // Only a call from a line gets there.
      return '';
  }
}

function ringingOf(t: Texts, { reason, targets, timeout_s: seconds }: Dial, line: string): string {
  if (reason === 'follow_me') return t('routing.followMe');
  if (reason === 'ring_group') return t('routing.group', { group: line, seconds });
  if (reason !== 'ring') return t('routing.ringsOutside', { seconds });
  const rings = t('routing.rings', { line, seconds });
  return targets.some(({ confirm }) => confirm) ? `${rings} ${t('routing.screened')}` : rings;
}

function refusalOf(t: Texts, { reason, code }: Reject, line: string): string {
  const result = t(code === busyCode ? 'routing.busySignal' : 'routing.refused');
  if (reason === 'hang_up') return result;
  const isOfOutgoingCalls =
    reason === 'unknown_account' ||
    reason === 'invalid_number' ||
    reason === 'locked' ||
    reason === 'nothing_ringing' ||
    reason === 'country' ||
    reason === 'daily_cap' ||
    reason === 'international' ||
    reason === 'premium';
  return isOfOutgoingCalls ? result : `${t(`routing.because.${reason}`, { line })} ${result}`;
}

function targetsOf(t: Texts, step: Step): string[] {
  if (step.type !== 'dial' || step.reason !== 'follow_me') return [];
  return step.targets.map((entry) => {
    const { delay_s: delay = 0, timeout_s: seconds, confirm } = entry;
    const number = showNumber('line' in entry ? entry.line : entry.number);
    const target =
      seconds === undefined
        ? t('routing.target.throughout', { number })
        : t(delay > 0 ? 'routing.target.later' : 'routing.target.atOnce', { number, delay, seconds });
    return confirm ? t('routing.target.confirm', { target }) : target;
  });
}

/** One sentence for each place that the call can go next. */
function branchesOf(t: Texts, { on }: Dial): string[] {
  const possible = outcomes.filter((outcome) => outcome !== 'fax' || on.fax !== undefined);
  return [...new Set(possible.map((outcome) => on[outcome]))].map((next) => {
    const leading = possible.filter((outcome) => on[outcome] === next);
    const words = { outcomes: either(leading.map((outcome) => t(`routing.outcome.${outcome}`))) };
    return next === undefined ? t('routing.end', words) : t('routing.next', { ...words, step: next + 1 });
  });
}
