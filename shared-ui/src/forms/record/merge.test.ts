import { changesBetween, merge } from './merge';

const base = { name: 'Sales', members: ['a'], ring: { seconds: 20, order: 'all' } };

test.each([
  ['different fields', { name: 'Help' }, { members: ['b'] }, { name: 'Help', members: ['b'] }, []],
  ['the same field alike', { name: 'Help' }, { name: 'Help' }, { name: 'Help' }, []],
  [
    'the same field',
    { name: 'Help' },
    { name: 'Desk' },
    { name: 'Help' },
    [{ name: 'name', theirs: 'Desk' }],
  ],
  [
    'one list',
    { members: ['a', 'b'] },
    { members: [] },
    { members: ['a', 'b'] },
    [{ name: 'members', theirs: [] }],
  ],
  [
    'two fields of one group',
    { ring: { seconds: 30, order: 'all' } },
    { ring: { seconds: 20, order: 'queue' } },
    { ring: { seconds: 30, order: 'queue' } },
    [],
  ],
])('two people change %s', (_, mine, theirs, values, clashes) => {
  expect(merge(base, { ...base, ...mine }, { ...base, ...theirs })).toEqual({
    values: { ...base, ...values },
    clashes,
  });
});

test('only what differs is a change', () => {
  expect(changesBetween(base, { ...structuredClone(base), name: 'Help' })).toEqual({ name: 'Help' });
});
