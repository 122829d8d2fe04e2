import { planCall } from './planCall';
import type { Plan } from './plan';
import { worldOf, sampleLine, spareNumber, toNumber, type Changes } from './testing/sampleLines';

const [A, B, C] = ['+15125550101', '+15125550102', '+15125550103'];
const [caller, mobile, london] = ['+13125550142', '+12125550100', '+442079460123'];

type Lines = Partial<Record<'a' | 'b' | 'c', Changes>>;

function linesOf({ a, b, c }: Lines) {
  return [sampleLine('a', A, a), sampleLine('b', B, b), sampleLine('c', C, c)];
}

const callIn = (lines: Lines, from = caller, to = A) =>
  planCall({ origin: 'carrier', from, to }, worldOf(linesOf(lines)));

function callOut(to: string, changes: Lines = {}) {
  const lines = linesOf(changes);
  return planCall({ origin: 'line', line: lines[0], to }, worldOf(lines));
}

/** Such as `dial a > voicemail a (no_phones)`: the steps in order, and then the notes. */
function outline({ steps, notes }: Plan) {
  const parts = steps.map((step) => {
    if (step.type === 'reject') return `reject ${step.code} ${step.reason}`;
    if (step.type !== 'dial') return `${step.type} ${step.line_id}`;
    return `dial ${step.targets.map((target) => ('line' in target ? target.line : target.number))}`;
  });
  return [parts.join(' > '), ...notes.map(({ reason }) => `(${reason})`)].join(' ');
}

const forward = (rule: string, number: string) => ({
  forwarding: { [`${rule}_enabled`]: true, [rule]: toNumber(number) },
});
const block = (action, enabled = true) => ({ blocked: [{ phone_number: caller, action, enabled }] });
const at = (phone_number: string, fields = {}) => ({
  destination: toNumber(phone_number),
  enabled: true,
  delay: 0,
  timeout: 30,
  confirm: false,
  ...fields,
});
const follow = (destinations, fields = {}) => ({ follow_me: { enabled: true, destinations, ...fields } });
const without = (feature: string) => ({ features: { [feature]: false } });
const noBox = { voicemail: { status: 'disabled' } } as const;
const usual = 'dial a > voicemail a';

describe('a call to a line', () => {
  test('rings its phones together, and then goes to voicemail', () => {
    expect(callIn({ a: { accounts: ['desk', 'soft'], voicemail: { greeting_file_id: 'hello' } } })).toEqual({
      record: false,
      notes: [],
      steps: [
        {
          type: 'dial',
          reason: 'ring',
          line_id: 'a',
          timeout_s: 25,
          caller_id: { number: caller, name: '' },
          targets: [{ line: 'desk' }, { line: 'soft' }],
          on: { busy: 1, no_answer: 1, offline: 1, failed: 1 },
        },
        {
          type: 'voicemail',
          reason: 'unanswered',
          line_id: 'a',
          greeting: 'hello',
          skip_greeting: false,
          skip_instructions: false,
          min_s: 2,
          max_s: 120,
        },
      ],
    });
  });

  test.each<[string, Changes, string]>([
    ['no voicemail', noBox, 'dial a'],
    ['voicemail that is not allowed', without('voicemail'), 'dial a (not_allowed)'],
    ['a pickup timeout of 0', { voicemail: { pickup_timeout: 0 } }, 'voicemail a'],
    ['no phone', { accounts: [] }, 'voicemail a (no_phones)'],
    ['no phone and no voicemail', { accounts: [], ...noBox }, 'reject 480 unanswered (no_phones)'],
    ['a disabled line', { status: 'disabled', ...forward('always', mobile) }, 'reject 480 line_disabled'],
    ['a disabled customer', { customer: { status: 'disabled' } }, 'reject 480 customer_inactive'],
    ['a pending customer', { customer: { status: 'pending' } }, 'reject 480 customer_inactive'],
    ['a suspended customer', { customer: { status: 'suspended' } }, usual],
    [
      'a suspended customer who forwards',
      { customer: { status: 'suspended' }, ...forward('always', mobile) },
      `${usual} (customer_inactive)`,
    ],

    ['the caller rejected', block('reject'), 'reject 603 blocked'],
    ['the caller given busy', block('busy'), 'reject 486 blocked'],
    ['the caller put on hold', block('hold'), 'hold a'],
    ['the caller sent to voicemail', block('voicemail'), 'voicemail a'],
    ['the caller sent to voicemail that is off', { ...block('voicemail'), ...noBox }, 'reject 486 blocked'],
    ['a block that is off', block('reject', false), usual],
    [
      'blocking that is not allowed',
      { ...block('reject'), ...without('call_blocking') },
      `${usual} (not_allowed)`,
    ],
    ['anonymous calls blocked', { block_anonymous: true }, usual],
    ['a block and do-not-disturb', { ...block('reject'), do_not_disturb: true }, 'reject 603 blocked'],

    ['do-not-disturb and forwarding', { do_not_disturb: true, ...forward('always', mobile) }, 'voicemail a'],
    ['do-not-disturb and no voicemail', { do_not_disturb: true, ...noBox }, 'reject 486 do_not_disturb'],
    [
      'do-not-disturb that is not allowed',
      { do_not_disturb: true, ...without('do_not_disturb') },
      `${usual} (not_allowed)`,
    ],

    ['forwarding and Follow-Me', { ...forward('always', mobile), ...follow([at(C)]) }, `dial ${mobile}`],
    ['a forwarding number that is off', { forwarding: { always: toNumber(mobile) } }, usual],
    [
      'forwarding that is not allowed',
      { ...forward('always', mobile), ...without('call_forwarding') },
      `${usual} (not_allowed)`,
    ],
    ['forwarding abroad', { ...forward('always', london), international_calling: true }, `dial ${london}`],
    ['forwarding abroad, barred', forward('always', london), `${usual} (international)`],
    ['forwarding to Jamaica, barred', forward('always', '+18765550142'), `${usual} (international)`],
    ['forwarding to a hosted line', forward('always', B), 'dial b > voicemail b'],
    ['forwarding to a spare number', forward('always', spareNumber), 'reject 404 not_in_service'],
    [
      'offline forwarding and no phone',
      { ...forward('offline', mobile), accounts: [] },
      `dial ${mobile} (no_phones)`,
    ],

    ['one call and call waiting', { calls_in_progress: 1 }, usual],
    [
      'one call and no call waiting',
      { calls_in_progress: 1, ...without('call_waiting') },
      'voicemail a (all_paths_busy)',
    ],
    [
      'two calls and busy forwarding',
      { calls_in_progress: 2, ...forward('busy', mobile) },
      `dial ${mobile} (all_paths_busy)`,
    ],
    ['a trunk with a free path', { mode: 'sip_trunk', call_paths: 3, calls_in_progress: 2 }, 'dial a'],
    [
      'a full trunk',
      { mode: 'sip_trunk', call_paths: 3, calls_in_progress: 3 },
      'reject 486 all_paths_busy (all_paths_busy)',
    ],

    ['Follow-Me', follow([at(mobile), at(B)]), `dial a > dial ${mobile},b > reject 486 unanswered`],
    [
      'Follow-Me at once, with the line',
      follow([at(mobile)], { line_initial_ring: 0, line_always_ring: true }),
      `dial a,${mobile} > reject 486 unanswered`,
    ],
    [
      'Follow-Me ending in voicemail',
      follow([at(mobile)], { ending: { type: 'voicemail', id: 'a' } }),
      `dial a > dial ${mobile} > voicemail a`,
    ],
    [
      'Follow-Me ending elsewhere',
      follow([at(mobile)], { ending: toNumber(B) }),
      `dial a > dial ${mobile} > dial b > voicemail b`,
    ],
    [
      'Follow-Me with nothing to ring',
      follow([at(mobile, { timeout: 0 }), at(B, { enabled: false }), at(london)]),
      `${usual} (international) (no_destinations)`,
    ],
    [
      'Follow-Me that is not allowed',
      { ...follow([at(mobile)]), ...without('follow_me') },
      `${usual} (not_allowed)`,
    ],

    ['a fax line that intercepts', { mode: 'fax', incoming_fax_mode: 'intercept' }, 'fax a'],
    ['a fax line with a machine', { mode: 'fax', incoming_fax_mode: 'machine' }, 'dial a'],
    ['a voice and fax line that intercepts', { incoming_fax_mode: 'intercept' }, `${usual} > fax a`],
    ['a voice line that once intercepted', { mode: 'voice', incoming_fax_mode: 'intercept' }, usual],
  ])('with %s', (_, a, expected) => {
    expect(outline(callIn({ a }))).toBe(expected);
  });

  test.each<[string, Lines, string]>([
    [
      'two lines forward to each other',
      { a: forward('always', B), b: forward('always', A) },
      'dial b > voicemail b (loop)',
    ],
    [
      'three lines forward in a ring',
      { a: forward('always', B), b: forward('no_answer', C), c: forward('always', A) },
      'dial b > dial c > voicemail c > voicemail b (loop)',
    ],
    [
      'the second line blocks the caller',
      { a: forward('always', B), b: block('reject') },
      'reject 603 blocked',
    ],
    [
      'a Follow-Me destination is not to be disturbed',
      { a: follow([at(B), at(C)]), b: { do_not_disturb: true } },
      'dial a > dial c > reject 486 unanswered (unavailable)',
    ],
    [
      'a Follow-Me destination forwards',
      { a: follow([at(B)]), b: forward('always', A) },
      'dial a > dial b > reject 486 unanswered',
    ],
  ])('when %s', (_, lines, expected) => {
    expect(outline(callIn(lines))).toBe(expected);
  });

  test('a chain is cut after four forwardings', () => {
    const number = (index: number) => `+1512555011${index}`;
    const chain = [0, 1, 2, 3, 4, 5].map((n) =>
      sampleLine(`l${n}`, number(n), forward('always', number(n + 1))),
    );
    const plan = planCall({ origin: 'carrier', from: caller, to: number(0) }, worldOf(chain));
    expect(outline(plan)).toBe('dial l4 > voicemail l4 (too_many_forwards)');
  });

  test('each way of not answering has its own rule, and rules with one number share a step', () => {
    const forwarding = { ...forward('busy', mobile).forwarding, ...forward('offline', mobile).forwarding };
    const plan = callIn({ a: { forwarding } });
    expect(outline(plan)).toBe(`dial a > voicemail a > dial ${mobile}`);
    expect(plan.steps[0]).toMatchObject({ on: { no_answer: 1, busy: 2, offline: 2, failed: 2 } });
  });

  test("Follow-Me keeps each destination's times, and can show the line's number", () => {
    const destinations = [at(mobile, { delay: 10, timeout: 45, confirm: true }), at(B)];
    expect(callIn({ a: follow(destinations, { caller_id_mode: 'line' }) }).steps[1]).toMatchObject({
      timeout_s: 55,
      stop_on_busy: true,
      caller_id: { number: A },
      targets: [
        { number: mobile, delay_s: 10, timeout_s: 45, confirm: true },
        { line: 'b', delay_s: 0, timeout_s: 30, confirm: false },
      ],
    });
  });

  test('screening has whoever answers accept the call', () => {
    expect(callIn({ a: { call_screen: true } }).steps[0]).toMatchObject({ targets: [{ confirm: true }] });
  });

  test.each(['+13125550142', '13125550142', '3125550142', '(312) 555-0142'])('a block matches %s', (from) => {
    expect(outline(callIn({ a: block('reject') }, from))).toBe('reject 603 blocked');
  });

  test.each(['', 'anonymous', 'Restricted', '0000000000', '+266696687'])(
    'a caller of "%s" is anonymous',
    (from) => {
      expect(outline(callIn({ a: { block_anonymous: true } }, from))).toBe('reject 433 anonymous');
      expect(outline(callIn({}, from))).toBe(usual);
    },
  );

  test.each([mobile, spareNumber, '911', 'nonsense'])('the carrier is not relayed to %s', (to) => {
    expect(outline(callIn({}, caller, to))).toBe('reject 404 not_in_service');
  });
});

describe('a call from a line', () => {
  const speed_dial = [
    { code: '7', number: mobile },
    { code: '8', number: london },
  ];
  const invalid = 'reject 484 invalid_number';

  test.each<[string, Changes, string]>([
    ['2125550100', {}, `dial ${mobile}`],
    ['1 (212) 555-0100', {}, `dial ${mobile}`],
    ['5550100', { default_area_code: '212' }, `dial ${mobile}`],
    ['5550102', {}, 'dial b > voicemail b'],
    ['5550100', without('seven_digits'), invalid],
    ['007', { speed_dial }, `dial ${mobile}`],
    ['007', { speed_dial, ...without('speed_dial') }, invalid],
    ['008', { speed_dial }, 'reject 403 international'],
    ['009', { speed_dial }, invalid],
    ['011442079460123', {}, 'reject 403 international'],
    ['18765550142', {}, 'reject 403 international'],
    ['011442079460123', { international_calling: true }, `dial ${london}`],
    ['442079460123', { international_calling: true }, invalid],
    ['988', {}, 'dial 988'],
    ['*97', {}, 'mailbox a'],
    ['*99', {}, 'mailbox a'],
    ['*99', noBox, invalid],
    ['*72', {}, invalid],
    ['*72123', {}, invalid],
    [spareNumber, {}, 'reject 404 not_in_service'],
    [mobile, { status: 'disabled' }, 'reject 403 line_disabled'],
    [mobile, { customer: { status: 'suspended' } }, 'reject 403 customer_inactive'],
    [mobile, { calls_in_progress: 1 }, `dial ${mobile}`],
    [mobile, { calls_in_progress: 1, ...without('three_way_calling') }, 'reject 486 all_paths_busy'],
    [mobile, { mode: 'sip_trunk', call_paths: 2, calls_in_progress: 2 }, 'reject 486 all_paths_busy'],
    ['911', { status: 'disabled', customer: { status: 'suspended' }, calls_in_progress: 9 }, 'dial 911'],
    ['9911', {}, 'dial 911'],
  ])('to %s with %j', (to, a, expected) => {
    expect(outline(callOut(to, { a }))).toBe(expected);
  });

  const custom = { outbound_caller_id_mode: 'custom_number', outbound_caller_id: caller } as const;
  test.each<[string, Changes, string]>([
    [mobile, {}, A],
    [mobile, { number: null }, 'anonymous'],
    [mobile, { outbound_caller_id_mode: 'blocked_number' }, 'anonymous'],
    [mobile, { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: C }, C],
    [mobile, { ...custom, features: { any_outbound_caller_id: true } }, caller],
    [mobile, custom, A],
    ['911', { outbound_caller_id_mode: 'blocked_number' }, A],
  ])('to %s with %j shows %s', (to, a, number) => {
    expect(callOut(to, { a }).steps[0]).toMatchObject({ caller_id: { number } });
  });

  test('a hidden number is anonymous to a hosted line too', () => {
    const plan = callOut(B, {
      a: { outbound_caller_id_mode: 'blocked_number' },
      b: { block_anonymous: true },
    });
    expect(outline(plan)).toBe('reject 433 anonymous');
  });

  test('an account that is no longer known can call only 911', () => {
    const call = (to: string) => outline(planCall({ origin: 'line', line: null, to }, worldOf([])));
    expect([call('911'), call(mobile)]).toEqual(['dial 911', 'reject 403 unknown_account']);
  });
});

test.each<[Lines, boolean]>([
  [{ a: { record_outbound: true } }, true],
  [{ b: { record_inbound: true } }, true],
  [{ a: { record_inbound: true }, b: { record_outbound: true } }, false],
  [{ a: { record_outbound: true, ...without('call_recording') } }, false],
  [{ b: { record_inbound: true, ...without('call_recording') } }, false],
  [{ b: { record_inbound: true, sip_media_handling: 'bypass' } }, false],
  [{ b: { record_inbound: true, do_not_disturb: true } }, false],
])('with %j, whether a call from a to b is recorded is %s', (lines, record) => {
  expect(callOut(B, lines).record).toBe(record);
});
