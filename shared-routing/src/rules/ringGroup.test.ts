import type { RoutingGroup } from '../directory';
import { planCall } from '../planCall';
import {
  worldOf,
  groupNumber,
  sampleGroup,
  sampleLine,
  toNumber,
  type Changes,
} from '../testing/sampleLines';

/** A call to a group of Ann and Bob. Each step is what rings, or else its reason. */
function stepsWith(settings: Partial<RoutingGroup>, annChanges: Changes = {}) {
  const [ann, bob] = [sampleLine('ann', '+15125550101', annChanges), sampleLine('bob', '+15125550102')];
  const directory = worldOf([ann, bob], sampleGroup({ member_line_ids: ['ann', 'bob'], ...settings }));
  return planCall({ origin: 'carrier', from: '+13125550100', to: groupNumber }, directory).steps.map(
    (step) =>
      step.type === 'dial'
        ? step.targets.map((target) => ('line' in target ? target.line : target.number)).join('+')
        : `${step.type}: ${step.reason}`,
  );
}

const busy = 'reject: group_unanswered';
const message = 'voicemail: unanswered';
const forwardsTo = (always: string): Changes => ({
  forwarding: { always_enabled: true, always: toNumber(always) },
});
const onAnn = (type: 'line' | 'voicemail') => ({ fallback: { type, id: 'ann' } });

test.each<[string, Partial<RoutingGroup>, Changes, string[]]>([
  ['rings all at once', {}, {}, ['ann+bob', busy]],
  ['rings in order', { strategy: 'in_order' }, {}, ['ann', 'bob', busy]],
  ['skips do not disturb', {}, { do_not_disturb: true }, ['bob', busy]],
  ['skips a disabled line', {}, { status: 'disabled' }, ['bob', busy]],
  ['skips a busy line', {}, { calls_in_progress: 2 }, ['bob', busy]],
  ["ignores a member's forwarding", {}, forwardsTo('+12125550100'), ['ann+bob', busy]],
  [
    'as a queue, has callers wait for a busy line',
    { strategy: 'queue' },
    { calls_in_progress: 2 },
    ['queue: queue'],
  ],
  [
    'as a queue that all have left, falls back',
    { strategy: 'queue', signed_out_line_ids: ['ann', 'bob'] },
    {},
    [busy],
  ],
  ['falls back on voicemail', onAnn('voicemail'), {}, ['ann+bob', message]],
  ['falls back on an extension', onAnn('line'), {}, ['ann+bob', 'ann', message]],
  ['is not rung twice', onAnn('line'), forwardsTo(groupNumber), ['ann+bob', 'ann', message]],
  ['falls back on a number', { fallback: toNumber('+12125550100') }, {}, ['ann+bob', '+12125550100']],
  ['does not fall back on a premium number', { fallback: toNumber('+19005550100') }, {}, ['ann+bob', busy]],
  ['does not fall back on itself', { fallback: toNumber(groupNumber) }, {}, ['ann+bob', busy]],
  ['without members goes to its fallback', { member_line_ids: [] }, {}, [busy]],
  ['refuses calls while disabled', { enabled: false }, {}, ['reject: group_disabled']],
])('a ring group %s', (_, settings, ann, steps) => {
  expect(stepsWith(settings, ann)).toEqual(steps);
});
