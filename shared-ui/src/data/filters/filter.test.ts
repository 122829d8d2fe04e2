import { decodeFilter, encodeFilter, isComplete } from './filter';

const fieldOf = (type) => ({ name: 'field', label: 'Field', type });

test.each([
  ['text', 'contains', ['smith, jr'], 'contains:smith, jr'],
  ['text', 'not_contains', ['a'], 'not_contains:a'],
  ['text', 'is', ['80:5e:c0'], 'is:80:5e:c0'],
  ['text', 'is', ['present'], 'is:present'],
  ['text', 'is_not', ['is:a'], 'is_not:is:a'],
  ['text', 'starts_with', ['100%'], 'starts_with:100%'],
  ['text', 'present', [], 'present'],
  ['text', 'not_present', [], 'not_present'],
  ['integer', 'is', ['0'], 'is:0'],
  ['integer', 'lt', ['-1'], 'lt:-1'],
  ['integer', 'lte', ['2'], 'lte:2'],
  ['integer', 'gt', ['3'], 'gt:3'],
  ['integer', 'gte', ['4'], 'gte:4'],
  ['date', 'before', ['2026-03-01'], 'before:2026-03-01'],
  ['date', 'on', ['2026-03-01'], 'on:2026-03-01'],
  ['date', 'after', ['2026-03-01T09:30:00Z'], 'after:2026-03-01T09:30:00Z'],
  ['date', 'between', ['2026-03-01', '2026-03-09'], 'between:2026-03-01,2026-03-09'],
  ['boolean', 'is', ['false'], 'is:false'],
  ['list', 'is', ['Yealink'], 'is:Yealink'],
  ['list', 'is', ['enabled,disabled'], 'in:enabled,disabled'],
  ['multi', 'in', ['a', 'b'], 'in:a,b'],
  ['multi', 'not_in', ['a'], 'not_in:a'],
])('%s %s %j is written as %s, and read back', (type, operator, values, text) => {
  const filter = { field: fieldOf(type), operator, values };
  expect(encodeFilter(filter)).toBe(text);
  expect(decodeFilter(filter.field, text)).toEqual(filter);
});

test.each([
  ['text', 'contains', [' Smith '], 'contains:smith'],
  ['date', 'between', ['2026-03-09', '2026-03-01'], 'between:2026-03-01,2026-03-09'],
])('%s %s %j is tidied to %s', (type, operator, values, text) => {
  expect(encodeFilter({ field: fieldOf(type), operator, values })).toBe(text);
});

test.each(['active', '80:5e:c0', 'contains', 'presently', 'like:a'])(
  'the bare value %s means equals',
  (text) => {
    expect(decodeFilter(fieldOf('text'), text)).toMatchObject({ operator: 'is', values: [text] });
  },
);

test.each([
  ['is', [], false],
  ['is', [' '], false],
  ['is', ['0'], true],
  ['in', [], false],
  ['present', [], true],
  ['between', ['', '2026-03-09'], false],
  ['between', ['2026-03-01', '2026-03-09'], true],
])('%s %j is complete: %s', (operator, values, expected) => {
  expect(isComplete({ field: fieldOf('text'), operator, values })).toBe(expected);
});
