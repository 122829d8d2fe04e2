import { handlingOf } from '../handling';
import { planCall } from '../planCall';
import {
  groupNumber,
  sampleGroup,
  sampleLine,
  toNumber,
  virtualNumber,
  worldOf,
  type Changes,
} from '../testing/sampleLines';

const [own, colleague, outside] = ['+15125550101', '+15125550102', '+12125550100'];

const linesOf = (changes: Changes) => [
  sampleLine('a', own, changes),
  sampleLine('b', colleague, { ringback_region: 'FR' }),
];
const callIn = (changes: Changes, to = own) =>
  planCall(
    { origin: 'carrier', from: outside, to },
    worldOf(linesOf(changes), sampleGroup({ member_line_ids: ['a'] })),
  ).steps;
function callOut(changes: Changes, to = outside) {
  const lines = linesOf(changes);
  return planCall({ origin: 'line', line: lines[0], to }, worldOf(lines)).steps;
}
const forwarded = { forwarding: { always_enabled: true, always: toNumber(colleague) } };

test.each([
  ['a virtual number', {}, virtualNumber, [{ line: 'a', distinctive_ring: true }]],
  ['the primary number', {}, own, [{ line: 'a' }]],
  [
    'a virtual number, without the feature',
    { features: { distinctive_ring: false } },
    virtualNumber,
    [{ line: 'a' }],
  ],
  ['a virtual number that is forwarded', forwarded, virtualNumber, [{ line: 'b' }]],
])('a call to %s rings as it should', (_, changes, to, targets) => {
  expect(callIn(changes, to)[0].targets).toEqual(targets);
});

test.each([
  ['a caller of a line in the US', callIn({}), undefined],
  ['a caller of a line in Spain', callIn({ ringback_region: 'ES' }), 'ES'],
  ['a line in Spain, calling out', callOut({ ringback_region: 'ES' }), 'ES'],
  ['a line in Spain, calling one in France', callOut({ ringback_region: 'ES' }, colleague), 'ES'],
  ['a line in the US, calling one in France', callOut({}, colleague), 'FR'],
  ['a line in Spain, calling 911', callOut({ ringback_region: 'ES' }, '911'), undefined],
])('%s is played the right tone', (_, [step], region) => {
  expect(step.ringback).toBe(region);
});

test.each([
  ['the line', { call_screen: true }, own, true],
  ['a line that is not allowed it', { call_screen: true, features: { call_screen: false } }, own, undefined],
  ["the line's group", { call_screen: true }, groupNumber, undefined],
])('whether screening asks the name of a caller to %s', (_, changes, to, asks) => {
  expect(callIn(changes, to)[0].asks_name).toBe(asks);
});

describe('a fax', () => {
  const outline = (steps) =>
    steps.map(({ type, reason, to }) => [type, reason, to].filter(Boolean).join(' '));
  const stored = {
    incoming_fax_mode: 'machine',
    incoming_fax_mode_machine_sf: true,
    voicemail: { status: 'disabled' },
  };

  test.each([
    ['fax', ['fax store_and_forward']],
    ['voice_fax', ['dial ring', 'fax store_and_forward']],
    ['voice', ['dial ring']],
  ])('for the machine of a %s line that stores and forwards', (mode, steps) => {
    expect(outline(callIn({ ...stored, mode }))).toEqual(steps);
  });

  const [storing, barred] = [{ outgoing_fax_machine_sf: true }, { outgoing_fax_machine: false }];
  test.each([
    ['fax', storing, outside, [`fax store_and_forward ${outside}`]],
    ['voice_fax', storing, outside, ['dial outbound', `fax store_and_forward ${outside}`]],
    ['fax', { outgoing_fax_machine_t38_reinvite: true }, outside, [`fax store_and_forward ${outside}`]],
    ['sip_trunk', storing, outside, ['dial outbound']],
    ['fax', storing, '+442079460123', ['reject international']],
    ['fax', storing, '411', ['dial outbound']],
    ['fax', barred, outside, ['reject locked']],
    ['voice_fax', barred, outside, ['dial outbound', 'reject locked']],
    ['fax', barred, '911', ['dial emergency']],
  ])('from a %s line with %j to %s', (mode, changes, to, steps) => {
    expect(outline(callOut({ ...changes, mode }, to))).toEqual(steps);
  });
});

test.each([
  [{}, true],
  [{ features: { call_recording: false } }, false],
  [{ sip_media_handling: 'bypass' }, false],
])('whether a line with %j records on demand: %s', (changes, records) => {
  expect(handlingOf(sampleLine('a', own, { record_ondemand: true, ...changes })).recordsOnDemand).toBe(
    records,
  );
});
