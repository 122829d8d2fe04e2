import { Recent } from './Recent';

function holding(...keys: string[]) {
  const recent = new Recent<string, string>(2);
  for (const key of keys) recent.set(key, key.toUpperCase());
  return recent;
}

test('a new entry takes the place of the one that was used longest ago', () => {
  const recent = holding('a', 'b');
  recent.get('a');
  recent.set('c', 'C');
  expect(['a', 'b', 'c'].map((key) => recent.get(key))).toEqual(['A', undefined, 'C']);
});

test('setting a key again takes no further place', () => {
  const recent = holding('a', 'b', 'b');
  expect(['a', 'b'].map((key) => recent.get(key))).toEqual(['A', 'B']);
});

test('making room gives up a value only when it is full', () => {
  const recent = holding('a', 'b');
  expect([recent.makeRoom(), recent.makeRoom(), recent.get('b')]).toEqual(['A', undefined, 'B']);
});
