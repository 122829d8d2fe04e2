import { planCall } from './planCall';
import { hasFailed, maxHops, planQueueRound, planRingBack, planTransfer } from './planOnward';
import { routeCall } from './routeCall';
import {
  mainNumber,
  sampleGroup,
  sampleLine,
  sampleMenu,
  sampleSchedule,
  toNumber,
  worldOf,
} from './testing/sampleLines';
import { tryCall } from './tryCall';

const [outsider, london, premium] = ['+13125550142', '+442079460123', '+19005550100'];
const seat = (id, extension, changes = {}) =>
  sampleLine(id, `+15125550${extension}`, { extension: { extension, name: id }, ...changes });
const [toAnn, toBob] = ['ann', 'bob'].map((id) => ({ type: 'line', id }));
const [toMenu, toSchedule] = ['menu', 'schedule'].map((id) => ({ type: id, id }));
const toQueue = { type: 'queue', id: 'group' };
const toBox = { type: 'voicemail', id: 'bob' };

/** Ann and Bob work at one office. Eve is another customer's, and has an extension that they do not. */
function office({ ann = {}, bob = {}, queue = {}, schedule = {}, menu = {}, main = toSchedule, at } = {}) {
  const lines = [seat('ann', '101', ann), seat('bob', '102', bob)];
  const eve = seat('eve', '103', { customer: { id: 'other' }, is_ringing: true });
  return worldOf(
    [...lines, eve],
    sampleGroup({ strategy: 'queue', member_line_ids: ['ann', 'bob'], ...queue }),
    {
      main,
      at,
      schedule: sampleSchedule({ open: toMenu, closed: toBox, ...schedule }),
      menu: sampleMenu({ keys: { 1: toAnn, 2: toQueue }, no_choice: toBob, ...menu }),
    },
  );
}

function told(step) {
  if (step.type === 'dial') return step.targets.map((target) => target.line ?? target.number).join('+');
  if (step.type === 'voicemail') return `box of ${step.line_id}`;
  return step.type === 'reject' ? step.reason : step.type;
}

const incoming = { endpoint: 'trunk', from: outsider, to: mainNumber };

test.each([
  ['follows a key', {}, ['1'], ['menu', 'ann', 'box of ann']],
  ['is closed in the evening', { at: '2027-01-04T18:00-06:00' }, [], ['box of bob']],
  [
    'has an exit of its own for holidays',
    { schedule: { holidays: [{ date: '2027-01-04' }], holiday: toAnn } },
    [],
    ['ann', 'box of ann'],
  ],
  ['repeats for no key', {}, ['', '1'], ['menu', 'ann', 'box of ann']],
  ['repeats only as often as set', { menu: { wrong_choice: toBox } }, ['', '9', '1'], ['menu', 'box of bob']],
  ['takes its exit for no key', { menu: { wrong_choice: toBox } }, ['9', ''], ['menu', 'bob', 'box of bob']],
  ['dials an extension', { menu: { dial_extensions: true } }, ['101'], ['menu', 'ann', 'box of ann']],
  ['dials none unless set to', { menu: { repeats: 0 } }, ['101'], ['menu', 'bob', 'box of bob']],
  [
    "does not dial another customer's",
    { menu: { dial_extensions: true, no_choice: toBox } },
    ['103'],
    ['menu', 'box of bob'],
  ],
  [
    'does not dial a number',
    { menu: { dial_extensions: true, no_choice: toBox } },
    ['2125550100'],
    ['menu', 'box of bob'],
  ],
  ['leaves a queue by its exit', { queue: { fallback: toBox } }, ['2'], ['menu', 'queue', 'box of bob']],
  ['goes outside', { menu: { keys: { 1: toNumber(london) } } }, ['1'], ['menu', london]],
  [
    'does not go to a premium number',
    { menu: { keys: { 1: toNumber(premium) } } },
    ['1'],
    ['menu', 'dead_end'],
  ],
  [
    'does not go abroad past the cap',
    { main: toNumber(london), ann: { international_seconds: 18_000 } },
    [],
    ['not_in_service'],
  ],
  ['ends at a schedule that leads to itself', { schedule: { open: toSchedule } }, [], ['dead_end']],
  ['ends at a number that leads to itself', { main: toNumber(mainNumber) }, [], ['not_in_service']],
  [
    'ends at a menu that leads to itself',
    { menu: { no_choice: toMenu } },
    [],
    [...Array(maxHops + 1).fill('menu'), 'too_many_hops'],
  ],
])('a call to the main number %s', (_, settings, presses, path) => {
  expect(tryCall(incoming, presses, office(settings)).steps.map(told)).toEqual(path);
});

test("a menu's call to the outside is the customer's, and at most four go at once", () => {
  const world = office({ menu: { no_choice: toNumber(london) } });
  expect(tryCall(incoming, [], world).steps[1].carrier).toMatchObject({ customer_id: 'acme', line_id: null });
  world.live.forwards = (payer) => (payer === 'acme' ? 4 : 0);
  expect(told(tryCall(incoming, [], world).steps[1])).toBe('dead_end');
});

const origin = {
  caller: { number: outsider, name: 'ADA' },
  source: { number: mainNumber, partner_id: 'reseller' },
};
const transfer = (keys, settings) => {
  const world = office(settings);
  return planTransfer(origin, world.directory.line('ann'), keys, world).steps[0];
};

test.each([
  ['102', {}, 'bob'],
  ['*66102', {}, 'box of bob'],
  ['*53', {}, 'park'],
  ['2125550100', {}, '+12125550100'],
  ['103', {}, 'invalid_number'],
  ['*66103', {}, 'invalid_number'],
  ['*99', {}, 'invalid_number'],
  ['*722125550100', {}, 'invalid_number'],
  [london, {}, 'dead_end'],
  [london, { ann: { international_calling: true } }, london],
  [premium, {}, 'dead_end'],
  ['2125550100', { ann: { forwards_in_progress: 4 } }, 'dead_end'],
  ['102', { ann: { status: 'disabled' } }, 'line_disabled'],
])('a transfer to %s, with %j, comes to %s', (keys, settings, outcome) => {
  expect(told(transfer(keys, settings))).toBe(outcome);
});

test('a transfer shows the first caller, and is paid for by the line that made it', () => {
  expect(transfer('102').caller_id).toEqual(origin.caller);
  expect(transfer('2125550100').carrier).toMatchObject({ line_id: 'ann', diversion: mainNumber });
});

test('a transfer to someone who is not to be disturbed rings back, and only then leaves its message', () => {
  const world = office({ bob: { do_not_disturb: true } });
  const ann = world.directory.line('ann');
  const [message] = planTransfer(origin, ann, '102', world).steps;
  expect([hasFailed(message, true), hasFailed(transfer('*66102'), true)]).toEqual([true, false]);
  expect(planRingBack(origin, ann, world, message).steps.map(told)).toEqual(['ann', 'box of bob']);
});

test.each([
  [{}, 'ann+bob'],
  [{ ann: { calls_in_progress: 1 } }, 'bob'],
  [{ ann: { calls_in_progress: 1 }, queue: { signed_out_line_ids: ['bob'] } }, 'all_busy'],
  [{ ann: { do_not_disturb: true }, queue: { signed_out_line_ids: ['bob'] } }, 'no_members'],
])('with %j a queue rings %s', (settings, outcome) => {
  const round = planQueueRound(origin, 'group', office(settings));
  expect(round.type ? told(round) : round).toBe(outcome);
});

const at = (id) => ({ location: { id, number: mainNumber } });
const armed = (until) => ({ menu: { recording: { code: '4821', until } } });

test.each([
  ['**102', { bob: { is_ringing: true } }, { type: 'pickup', accounts: ['bob'] }],
  ['**102', {}, { reason: 'nothing_ringing' }],
  ['**103', {}, { reason: 'invalid_number' }],
  ['*8', { ann: at('north'), bob: { ...at('north'), is_ringing: true } }, { accounts: ['bob'] }],
  ['*8', { ann: at('north'), bob: { ...at('south'), is_ringing: true } }, { reason: 'nothing_ringing' }],
  ['*8', {}, { reason: 'nothing_ringing' }],
  ['*52', {}, { type: 'unpark', customer_id: 'acme', slot: 2 }],
  ['*46', {}, { change: { queue_ids: ['group'], is_signed_in: false } }],
  ['*45600', {}, { change: { is_signed_in: true } }],
  ['*45', { queue: { member_line_ids: ['bob'] } }, { reason: 'invalid_number' }],
  ['*28', {}, { change: { closed_on: '2027-01-04' } }],
  ['*281', { schedule: { closed_on: '2027-01-04' } }, { change: { closed_on: null } }],
  ['*28', { schedule: { closed_on: '2027-01-03' } }, { change: { closed_on: '2027-01-04' } }],
  ['*282', {}, { reason: 'invalid_number' }],
  ['*774821', armed('2027-01-04T16:10Z'), { type: 'record_prompt', menu_id: 'menu' }],
  ['*774821', armed('2027-01-04T15:50Z'), { reason: 'invalid_number' }],
  ['*98102', {}, { reason: 'invalid_number' }],
  ['2125550100', { ann: { number: null, ...at('north') } }, { caller_id: { number: mainNumber } }],
])('dialing %s, with %j', (to, settings, step) => {
  const world = office(settings);
  expect(planCall({ origin: 'line', line: world.directory.line('ann'), to }, world).steps[0]).toMatchObject(
    step,
  );
});

test.each([
  [59, ['ann', 'box of bob']],
  [61, ['box of bob']],
])("%i minutes after a seat's call to 911, its location's number comes to %j", (minutes, path) => {
  const called_911_at = Date.parse('2027-01-04T22:00-06:00') - minutes * 60_000;
  const ann = { number: null, emergency_number: mainNumber, do_not_disturb: true, called_911_at };
  expect(tryCall(incoming, [], office({ ann, at: '2027-01-04T22:00-06:00' })).steps.map(told)).toEqual(path);
});

test('a line that records is recorded behind a schedule too, for itself alone, and says so unless set not to', () => {
  const recording = (ann) =>
    planCall(
      { ...incoming, origin: 'carrier' },
      office({ ann: { record_inbound: true, ...ann }, schedule: { open: toAnn } }),
    ).recording;
  expect(recording({})).toEqual({ is_announced: true, line_id: 'ann' });
  expect(recording({ announce_recording: false }).is_announced).toBe(false);
});

test('a transfer to a colleague who is busy has failed, and one to their voicemail has not', () => {
  const world = office({ bob: { calls_in_progress: 2 } });
  const fails = (keys: string) =>
    hasFailed(planTransfer(origin, world.directory.line('ann'), keys, world).steps[0], true);
  expect([fails('102'), fails('*66102')]).toEqual([true, false]);
});

test("responders who call a line's own number back get past its Do not disturb", () => {
  const world = office({
    ann: { do_not_disturb: true, called_911_at: Date.parse('2027-01-04T21:59-06:00') },
    at: '2027-01-04T22:00-06:00',
  });
  const to = world.directory.line('ann').number;
  expect(tryCall({ ...incoming, to }, [], world).steps.map(told)).toEqual(['ann', 'box of ann']);
});

test('responders who call back are not screened', () => {
  const ann = { call_screen: true, called_911_at: Date.parse('2027-01-04T21:59-06:00') };
  const world = office({ ann, at: '2027-01-04T22:00-06:00' });
  const [first] = routeCall(
    { ...incoming, endpoint: 'trunk', to: world.directory.line('ann').number },
    world,
  ).steps;
  expect([first.asks_name, first.targets]).toEqual([undefined, [{ line: 'ann' }]]);
});

test("a caller's own recording is theirs alone, also where a menu answers", () => {
  const world = office({ ann: { record_outbound: true }, at: '2027-01-04T10:00-06:00' });
  const plan = routeCall({ endpoint: 'ann', from: '', to: mainNumber }, world);
  expect([plan.steps[0].type, plan.recording.line_id]).toEqual(['menu', 'ann']);
});
