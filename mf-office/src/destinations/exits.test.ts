import { choiceOf, destinationOf } from './choice';
import { leadsTo, loops, repointed, waysOut } from './exits';

const exits = {
  hours: { open: 'main', closed: 'box', holiday: '' },
  main: { 0: 'hours', 1: 'desk', no_choice: 'desk', wrong_choice: 'main' },
  desk: { fallback: 'box' },
};

test.each([
  ['desk', 'fallback', 'box', false],
  ['desk', 'fallback', 'main', true],
  ['desk', 'fallback', 'hours', true],
  ['hours', 'holiday', 'hours', true],
  ['main', 'no_choice', 'main', true],
  ['main', '9', 'main', false],
  ['main', 'wrong_choice', 'hours', false],
])('leading %s by %s to %s is a loop: %s', (step, way, to, isLoop) => {
  expect(loops(repointed(exits, { step, way }, to), { step, way })).toBe(isLoop);
});

test('a holiday goes where closed does until it is set', () => {
  expect(leadsTo(exits, { step: 'hours', way: 'holiday' })).toBe('box');
});

test("a menu's ways are in the order of a keypad", () => {
  expect(waysOut(exits, 'main')).toEqual(['1', '0', 'no_choice', 'wrong_choice']);
});

test.each([
  [
    { type: 'queue', id: 'g1', extension_id: 'g1' },
    { type: 'ring_group', id: 'g1' },
  ],
  [
    { type: 'voicemail', id: null, extension_id: 'e1' },
    { type: 'voicemail', id: 'e1' },
  ],
  [
    { type: 'number', number: '+15125550142' },
    { type: 'number', number: '(512) 555-0142' },
  ],
  [{ type: 'hang_up' }, { type: 'hang_up' }],
])('%j is sent back as %j', (read, sent) => {
  expect(destinationOf(choiceOf(read))).toEqual(sent);
});
