import { currentContract, recordedContract, removedNames } from './publicExports';

const current = currentContract();

test('nothing that has been recorded as public is gone', () => {
  expect(removedNames(recordedContract(), current)).toEqual([]);
});

test('everything public is recorded, by "npm run generate"', () => {
  expect(removedNames(current, recordedContract())).toEqual([]);
});

test.each([
  ['@patchbay/shared-ui/core', 'Button'],
  ['@patchbay/shared-ui/core', 'ButtonProps'],
  ['@patchbay/shared-platform', 'Slot'],
  ['slots', 'line.create/v1'],
  ['paths', 'customer'],
  ['shared: react-router', 'Link'],
])('a removal from %s, such as of %s, is noticed', (part, name) => {
  const without = { ...current, [part]: current[part].filter((each) => each !== name) };
  expect(removedNames(recordedContract(), without)).toEqual([`${name} (${part})`]);
});
