import { planCall, type Call } from '../planCall';
import { sampleLine, toNumber, worldOf, type Changes } from '../testing/sampleLines';

const [A, B, stranger, mobile] = ['+15125550101', '+15125550102', '+13125550142', '+12125550100'];
const forwardsTo = (to: string): Changes => ({ forwarding: { always_enabled: true, always: toNumber(to) } });
const hidden: Changes = { outbound_caller_id_mode: 'blocked_number' };
const elsewhere: Changes = { customer: { id: 'other', partner_id: 'rival' } };

/** A is extension 201, and B is 202, which forwards to a mobile. */
function stepOf(call: { from?: string; to: string }, a: Changes = {}, b: Changes = {}) {
  const lines = [
    sampleLine('a', A, { extension: { extension: '201', name: 'Ann' }, ...a }),
    sampleLine('b', B, { extension: { extension: '202', name: 'Bob' }, ...forwardsTo(mobile), ...b }),
    sampleLine('c', '+15125550103', elsewhere),
  ];
  const { from, to } = call;
  const placed: Call =
    from === undefined ? { origin: 'line', line: lines[0], to } : { origin: 'carrier', from, to };
  return planCall(placed, worldOf(lines)).steps.find((step) => step.type === 'dial')!;
}

const followed = (caller_id_mode: 'caller' | 'line'): Changes => ({
  forwarding: { always_enabled: false },
  follow_me: {
    enabled: true,
    caller_id_mode,
    line_initial_ring: 0,
    destinations: [{ destination: toNumber(mobile), enabled: true, delay: 0, timeout: 30, confirm: false }],
  },
});

test.each<[string, Parameters<typeof stepOf>, string]>([
  ['an ordinary call', [{ to: mobile }], `a shows ${A}`],
  ['a withheld number', [{ to: mobile }, hidden], `a withholds ${A}`],
  [
    'an unproven number',
    [{ to: mobile }, { may_present_number: false, customer: { number: B } }],
    `a withholds ${B}`,
  ],
  [
    'a call to 911',
    [{ to: '911' }, { ...hidden, may_present_number: false, customer: { number: B } }],
    `a shows ${A}`,
  ],
  ['a forwarded outside call', [{ from: stranger, to: B }], `b shows ${stranger} diverted from ${B}`],
  [
    'a followed outside call',
    [{ from: stranger, to: B }, {}, followed('caller')],
    `b shows ${stranger} diverted from ${B}`,
  ],
  ["Follow-Me with the line's number", [{ from: stranger, to: B }, {}, followed('line')], `b shows ${B}`],
  [
    'a call forwarded twice',
    [{ from: stranger, to: A }, forwardsTo(B)],
    `b shows ${stranger} diverted from ${A}`,
  ],
  ['a forwarded anonymous call', [{ from: 'anonymous', to: B }], `b withholds ${B}`],
  ['a forwarded call from a short code', [{ from: '611', to: B }], `b shows ${B}`],
  ["a colleague's forwarded call", [{ to: '202' }], `b shows ${A} diverted from ${B}`],
  ["a hidden colleague's forwarded call", [{ to: '202' }, hidden], `b withholds ${B}`],
  ["another reseller's forwarded call", [{ to: B }, elsewhere], `b shows ${B}`],
  [
    "a call that came by another reseller's trunk",
    [
      { from: stranger, to: A },
      { ...elsewhere, ...forwardsTo(B) },
    ],
    `b shows ${B}`,
  ],
])('the carrier is given a number that it accepts for %s', (_, call, expected) => {
  const { line_id, caller_id, is_withheld, diversion } = stepOf(...call).carrier!;
  const told = [
    line_id,
    is_withheld ? 'withholds' : 'shows',
    caller_id.number,
    diversion && `diverted from ${diversion}`,
  ];
  expect(told.filter(Boolean).join(' ')).toBe(expected);
});

test("a colleague's extension is not shown to another customer that the call is forwarded to", () => {
  expect(stepOf({ to: '202' }, {}, forwardsTo('+15125550103'))).toMatchObject({
    line_id: 'c',
    caller_id: { number: A },
  });
});
