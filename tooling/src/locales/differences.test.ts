import { differences } from './differences';

test.each([
  ['the same keys', { a: { b: '{{x}} {{y}}' } }, { a: { b: '{{y}}, {{x}}' } }, []],
  ['a missing key', { a: { b: 'B' } }, {}, ['a.b is missing']],
  ['an extra key', {}, { a: 'A' }, ['a is not in English']],
  ['a renamed placeholder', { a: '{{name}}' }, { a: '{{nombre}}' }, ['a has other placeholders']],
  [
    'a missing plural form',
    { n_one: '1', n_other: '2' },
    { n_one: '1', n_other: '2' },
    ['n_many is missing'],
  ],
])('%s', (_, english, spanish, expected) => {
  expect(differences(english, spanish, 'es')).toEqual(expected);
});
