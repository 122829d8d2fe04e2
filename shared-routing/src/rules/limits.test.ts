import { planCall } from '../planCall';
import { sampleLine, toNumber, worldOf, type Changes } from '../testing/sampleLines';

const [london, havana, iridium, mobile] = ['+442079460123', '+5378345678', '+881612345678', '+12125550100'];

const policy = (international: object): Changes => ({
  international_calling: true,
  customer: { international: { countries: ['GB'], satellite: false, daily_minutes: 10, ...international } },
});

function dial(to: string, changes: Changes) {
  const line = sampleLine('a', '+15125550101', changes);
  return planCall({ origin: 'line', line, to }, worldOf([line])).steps[0].reason;
}

function forward(to: string, changes: Changes) {
  const line = sampleLine('a', '+15125550101', {
    ...changes,
    forwarding: { always_enabled: true, always: toNumber(to) },
  });
  const { steps, notes } = planCall(
    { origin: 'carrier', from: '+13125550100', to: '+15125550101' },
    worldOf([line]),
  );
  return notes[0]?.reason ?? steps[0].reason;
}

test.each<[string, Changes, string | undefined]>([
  [london, policy({}), undefined],
  [havana, policy({}), 'country'],
  ['+18765550142', policy({}), 'country'],
  [havana, policy({ countries: null }), undefined],
  [iridium, policy({ countries: null }), 'country'],
  ['+870773123456', policy({ countries: null }), 'country'],
  ['+8823421234567', policy({ countries: null }), 'country'],
  [iridium, policy({ satellite: true }), undefined],
  ['+449098790123', policy({}), 'premium'],
  ['+447012345678', policy({}), 'premium'],
  ['+447700900123', policy({}), undefined],
  [london, { ...policy({}), international_seconds: 599 }, undefined],
  [london, { ...policy({}), international_seconds: 600 }, 'daily_cap'],
  [london, policy({ daily_minutes: 0 }), 'daily_cap'],
  [mobile, policy({ countries: [], daily_minutes: 0 }), undefined],
])('%s with %j is barred by %s, dialed or forwarded', (to, changes, bar) => {
  expect([dial(to, changes), forward(to, changes)]).toEqual([bar ?? 'outbound', bar ?? 'forward']);
});

test.each<[Changes, string]>([
  [{ forwards_in_progress: 3, calls_in_progress: 2 }, 'forward'],
  [{ forwards_in_progress: 4 }, 'forwards_full'],
  [{ forwards_in_progress: 11, mode: 'sip_trunk', call_paths: 3 }, 'forward'],
  [{ forwards_in_progress: 12, mode: 'sip_trunk', call_paths: 3 }, 'forwards_full'],
])('with %j a forward is %s', (changes, expected) => {
  expect(forward(mobile, changes)).toBe(expected);
});

test.each<[string, Changes, object]>([
  ['*72102', {}, { to: '102', destination: { type: 'line', id: 'b' } }],
  ['*72101', {}, { type: 'reject' }],
  ['*725125550101', {}, { type: 'reject' }],
  ['*72103', {}, { type: 'reject' }],
  ['*72102', { is_forwarding_locked: true }, { reason: 'locked' }],
  ['*73', { is_forwarding_locked: true }, { reason: 'locked' }],
])('%s with %j gives %j', (to, changes, step) => {
  const lines = [
    sampleLine('a', '+15125550101', { extension: { extension: '101', name: 'Ann' }, ...changes }),
    sampleLine('b', '+15125550102', { extension: { extension: '102', name: 'Bob' } }),
  ];
  expect(planCall({ origin: 'line', line: lines[0], to }, worldOf(lines)).steps).toMatchObject([step]);
});
