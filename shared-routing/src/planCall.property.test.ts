import { blockingActions, defaultFeatures } from '@patchbay/shared-api/rules';
import fc from 'fast-check';
import { planCall, type Call } from './planCall';
import { worldOf, groupNumber, sampleGroup, sampleLine, spareNumber, toNumber } from './testing/sampleLines';
import { maxForwards } from './rules/Visit';

const settings = { seed: 20_260_301, numRuns: 400 };

const hosted = [0, 1, 2, 3, 4, 5].map((index) => `+1512555010${index}`);
const abroad = ['+442079460123', '+18765550142'];
const outside = ['+12125550100', ...abroad];

const anyOf = <Value>(...values: Value[]) => fc.constantFrom(...values);
/** Mostly the first, or few calls would get past their first line. */
const usually = <Value>(usual: Value, ...others: Value[]) =>
  fc.oneof({ weight: 9, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: anyOf(...others) });

const flag = fc.boolean();
const number = anyOf(...hosted, ...hosted, ...outside, spareNumber, groupNumber);
const named = fc.record({
  type: anyOf('line', 'line', 'voicemail'),
  id: anyOf('line 0', 'line 1', 'line 4', null),
});
const destination = fc.oneof(
  { weight: 5, arbitrary: number.map(toNumber) },
  { weight: 2, arbitrary: named },
  { weight: 1, arbitrary: anyOf({ type: 'hang_up' }, { type: 'ring_group', id: 'group' }) },
);
const seconds = anyOf(0, 15, 60);

const changes = fc.record({
  mode: usually('voice_fax', 'voice', 'fax', 'sip_trunk'),
  status: usually('enabled', 'disabled'),
  customer: fc.record({ status: usually('enabled', 'suspended', 'disabled', 'pending', 'deleted') }),
  accounts: usually(['phone'], [], ['desk', 'soft']),
  calls_in_progress: usually(0, 1, 2, 30),
  outbound_caller_id_mode: anyOf('primary_number', 'assigned_number', 'custom_number', 'blocked_number'),
  outbound_caller_id: number,
  do_not_disturb: usually(false, true),
  block_anonymous: flag,
  call_screen: flag,
  record_inbound: flag,
  record_outbound: flag,
  international_calling: flag,
  default_area_code: anyOf(null, '512', '876', '911'),
  incoming_fax_mode: anyOf('none', 'intercept', 'machine'),
  features: fc.record(
    Object.fromEntries(Object.keys(defaultFeatures).map((name) => [name, usually(true, false)])),
  ),
  speed_dial: fc.array(fc.record({ code: anyOf('1', '911'), number }), { maxLength: 2 }),
  blocked: fc.array(fc.record({ phone_number: number, enabled: flag, action: anyOf(...blockingActions) }), {
    maxLength: 2,
  }),
  voicemail: fc.record({ status: anyOf('enabled', 'disabled'), pickup_timeout: usually(25, 0) }),
  forwarding: fc.record({
    always_enabled: flag,
    always: destination,
    busy_enabled: flag,
    busy: destination,
    no_answer_enabled: flag,
    no_answer: destination,
    offline_enabled: flag,
    offline: destination,
  }),
  follow_me: fc.record({
    enabled: flag,
    line_initial_ring: seconds,
    line_always_ring: flag,
    ending: destination,
    destinations: fc.array(
      fc.record({ destination, enabled: flag, delay: seconds, timeout: seconds, confirm: flag }),
      { maxLength: 3 },
    ),
  }),
});

const network = fc
  .tuple(...hosted.map(() => changes))
  .map((all) => all.map((each, index) => sampleLine(`line ${index}`, hosted[index], each)));
const dialed = fc.oneof(
  number,
  number,
  anyOf('001', '600', '601', '5550101', '5550142', '*99', '*72001', '*73'),
  fc.string(),
);

const ringing = fc.record({
  enabled: usually(true, false),
  strategy: anyOf('all', 'in_order', 'queue'),
  fallback: destination,
});

/** Plans a call from outside and one from the first line, and checks both. */
function forAnyCall(check: (plan: ReturnType<typeof planCall>) => void, networks = network) {
  fc.assert(
    fc.property(networks, fc.oneof(number, fc.string()), dialed, ringing, (lines, from, to, rules) => {
      const group = sampleGroup({ ...rules, member_line_ids: ['line 0', 'line 1', 'line 2'] });
      const calls: Call[] = [
        { origin: 'carrier', from, to: hosted[0] },
        { origin: 'line', line: lines[0], to },
      ];
      for (const call of calls) check(planCall(call, worldOf(lines, group)));
    }),
    settings,
  );
}

test('any settings give a finite plan, in which each step is reached and leads only forward', () => {
  // A line adds at most three steps of its own, and has at most three rules that forward.
  const mostSteps = 3 ** (maxForwards + 2);
  let sawLoop = false;
  forAnyCall(({ steps, notes }) => {
    sawLoop ||= notes.some(({ reason }) => reason === 'loop');
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.length).toBeLessThan(mostSteps);
    const reached = new Set([0]);
    steps.forEach((step, index) => {
      if (step.type !== 'dial') return;
      expect(step.targets.length * step.timeout_s).toBeGreaterThan(0);
      for (const next of Object.values(step.on)) {
        expect(next).toBeGreaterThan(index);
        reached.add(next);
      }
    });
    expect(reached).toEqual(new Set(steps.keys()));
  });
  expect(sawLoop).toBe(true);
});

test('the carrier is given no hosted number, and none abroad by a line that may not call there', () => {
  const barred = network.map((lines) => lines.map((line) => ({ ...line, international_calling: false })));
  forAnyCall(({ steps }) => {
    const targets = steps.flatMap((step) =>
      step.type === 'dial' && step.carrier?.line_id !== null ? step.targets : [],
    );
    const forbidden = [...hosted, spareNumber, groupNumber, ...abroad];
    expect(targets.filter((target) => 'number' in target && forbidden.includes(target.number))).toEqual([]);
  }, barred);
});

test("911 always goes out, with the line's own number", () => {
  const state = fc.record({ status: anyOf('enabled', 'disabled'), calls_in_progress: fc.nat(30) });
  fc.assert(
    fc.property(network, state, anyOf('911', '1911', '+1911', '9911'), (lines, now, to) => {
      const { steps } = planCall({ origin: 'line', line: { ...lines[0], ...now }, to }, worldOf(lines));
      expect(steps).toMatchObject([
        { type: 'dial', targets: [{ number: '911' }], caller_id: { number: hosted[0] } },
      ]);
    }),
    settings,
  );
});
