import { randomUUID } from 'node:crypto';
import { plainFields } from './fields';
import { operatorsByKind } from './parseFilter';
import { gadgets, startGadgetServer } from './testing/gadgets';

const stock = await startGadgetServer();

describe('operators', () => {
  const [one, two] = [randomUUID(), randomUUID()];
  const fields = ['name', 'note', 'state', 'parent_id', 'weight', 'working', 'seen_at'];
  const rows = [
    ['a', 'Núñez', 'New', one, 1, true, '2026-05-04T23:59:59.999Z'],
    ['b', 'de Núñez', 'used', two, 2, false, '2026-05-05T00:00:00.000Z'],
    ['c', '', 'used', two, 10, false, '2026-05-06T00:00:00.000Z'],
    ['d', null, null, null, null, null, null],
  ];
  let partner;
  beforeAll(async () => {
    partner = await stock(rows.map((row) => Object.fromEntries(row.map((value, at) => [fields[at], value]))));
  });

  const cases = [
    ['note', 'is:NÚÑEZ', 'a'],
    ['note', 'is_not:núñez', 'bcd'],
    ['note', 'in:NÚÑEZ,De Núñez', 'ab'],
    ['note', 'not_in:NÚÑEZ,other', 'bcd'],
    ['note', 'contains:ÚÑ', 'ab'],
    ['note', 'not_contains:DE', 'acd'],
    ['note', 'starts_with:nú', 'a'],
    ['note', 'present', 'ab'],
    ['note', 'not_present', 'cd'],

    ['state', 'is:new', 'a'],
    ['state', 'is_not:USED', 'ad'],
    ['state', 'in:NEW,used', 'abc'],
    ['state', 'not_in:New,used', 'd'],
    ['state', 'present', 'abc'],
    ['state', 'not_present:', 'd'],

    ['parent_id', `is:${one}`, 'a'],
    ['parent_id', `is_not:${one}`, 'bcd'],
    ['parent_id', `in:${one},${two}`, 'abc'],
    ['parent_id', `not_in:${one},${two}`, 'd'],
    ['parent_id', 'present', 'abc'],
    ['parent_id', 'not_present', 'd'],

    ['weight', 'is:2', 'b'],
    ['weight', 'is_not:2', 'acd'],
    ['weight', 'in:1,10', 'ac'],
    ['weight', 'not_in:1,10', 'bd'],
    ['weight', 'lt:2', 'a'],
    ['weight', 'lt:999999999999999', 'abc'],
    ['weight', 'lte:2', 'ab'],
    ['weight', 'gt:2', 'c'],
    ['weight', 'gt:1.5', 'bc'],
    ['weight', 'gte:2', 'bc'],
    ['weight', 'between:2,10', 'bc'],
    ['weight', 'between:-5,1', 'a'],
    ['weight', 'present', 'abc'],
    ['weight', 'not_present', 'd'],

    ['working', 'is:TRUE', 'a'],
    ['working', 'is:false', 'bc'],
    ['working', 'is_not:true', 'bcd'],
    ['working', 'present', 'abc'],
    ['working', 'not_present', 'd'],

    ['seen_at', 'is:2026-05-05', 'b'],
    ['seen_at', 'is:2026-05-04T23:59:59.999Z', 'a'],
    ['seen_at', 'is_not:2026-05-05', 'acd'],
    ['seen_at', 'on:2026-05-04', 'a'],
    ['seen_at', 'before:2026-05-05', 'a'],
    ['seen_at', 'after:2026-05-05', 'c'],
    ['seen_at', 'after:2026-05-04T23:59:59.999Z', 'bc'],
    ['seen_at', 'lt:2026-05-05T00:00Z', 'a'],
    ['seen_at', 'lte:2026-05-05', 'ab'],
    ['seen_at', 'gt:2026-05-04', 'bc'],
    ['seen_at', 'gte:2026-05-05T02:00+02:00', 'bc'],
    ['seen_at', 'between:2026-05-04,2026-05-05', 'ab'],
    ['seen_at', 'present', 'abc'],
    ['seen_at', 'not_present', 'd'],
  ];

  test.each(cases)('%s=%s finds %s', async (field, filter, expected) => {
    expect(await partner.matches({ [field]: filter })).toEqual([...expected]);
  });

  test('every operator has a case on every kind of field that offers it', () => {
    const kindOf = (field) => plainFields(gadgets.schema).get(field).kind;
    const tried = cases.map(([field, filter]) => `${kindOf(field)} ${filter.split(':')[0]}`);
    const offered = Object.entries(operatorsByKind).flatMap(([kind, operators]) =>
      operators.map((operator) => `${kind} ${operator}`),
    );
    expect(offered.filter((pair) => !tried.includes(pair))).toEqual([]);
  });

  test.each([
    ['a bare value means "is"', 'state=used', 'bc'],
    ['repeats of a field must all hold', 'weight=gt:1&weight=lt:10', 'b'],
    ['filters on several fields must all hold', 'state=used&note=present', 'b'],
    ['hundreds of repeats are one filter', 'weight=gt:1&'.repeat(900), 'bc'],
  ])('%s', async (_, query, expected) => {
    expect(await partner.matches(query)).toEqual([...expected]);
  });

  test.each([
    ['colour=red', 'colour', 'not known'],
    ['tags=red', 'tags', 'not known'],
    ['search=a', 'search', 'not known'],
    ['constructor=a', 'constructor', 'not known'],
    ['weight=contains:1', 'weight', '"contains" does not apply'],
    ['note=before:2026-05-05', 'note', '"before" does not apply'],
    ['weight=about:1', 'weight', '"about:1" is not a number'],
    ['weight=1e400', 'weight', 'not a number'],
    ['weight=between:1', 'weight', 'two values'],
    ['weight=in:1,', 'weight', 'needs a value'],
    ['note=contains:', 'note', 'needs a value'],
    ['note=present:false', 'note', 'takes no value'],
    ['note=a%00', 'note', 'cannot be stored'],
    ['state=broken', 'state', 'one of: New, used, scrapped'],
    ['parent_id=7', 'parent_id', 'not an id'],
    ['working=yes', 'working', 'true or false'],
    ['seen_at=2026-02-30', 'seen_at', 'not a date'],
    ['seen_at=2026-13-01', 'seen_at', 'not a date'],
    ['seen_at=0000-01-01', 'seen_at', 'not a date'],
    ['seen_at=2026-05-05T10:00', 'seen_at', 'with its zone'],
    ['seen_at=2026-05-05T24:30Z', 'seen_at', 'not a date'],
    ['seen_at=2026-05-05T10:00-05:99', 'seen_at', 'not a date'],
    ['tz=Mars/Olympus', 'tz', 'time zone'],
    ['tz=-05:00', 'tz', 'time zone'],
  ])('%s is refused by name', async (query, field, message) => {
    const { status, errors } = await partner.list(query);
    expect({ status, errors }).toEqual({
      status: 422,
      errors: { [field]: expect.stringContaining(message) },
    });
  });
});

test.each([
  ['contains:%', '100%'],
  ['contains:_', 'a_b'],
  ['contains:\\', 'a\\b'],
  ['starts_with:a_', 'a_b'],
  ['a_b', 'a_b'],
  ["contains:'", "it's"],
  ['80:5e:c0', '80:5E:C0'],
  ['starts_with:80:5e', '80:5E:C0'],
  ['is:is:it', 'is:it'],
  ['a,b', 'a,b'],
])('the value in %s is taken literally', async (filter, expected) => {
  const names = ['100%', 'a_b', 'a\\b', 'a,b', "it's", '80:5E:C0', 'is:it', 'it'];
  const partner = await stock(names.map((name) => ({ name })));
  expect(await partner.matches({ name: filter })).toEqual([expected]);
});

describe('a date is a day in the given zone', () => {
  const matching = async (times, query) =>
    (await stock(times.map((seen_at) => ({ name: seen_at, seen_at })))).matches(query);

  test('a month does not take in the evening before', async () => {
    const times = ['2026-03-01T04:30Z', '2026-03-01T05:30Z'];
    const seen_at = 'between:2026-03-01,2026-03-31';
    expect(await matching(times, { seen_at, tz: 'America/New_York' })).toEqual(['2026-03-01T05:30Z']);
    expect(await matching(times, { seen_at })).toEqual(times);
  });

  test.each([
    ['America/New_York', '2026-03-08', '2026-03-08T05:00Z', 23],
    ['America/New_York', '2026-11-01', '2026-11-01T04:00Z', 25],
    ['Asia/Kolkata', '2026-07-01', '2026-06-30T18:30Z', 24],
    ['CET', '2026-07-01', '2026-06-30T22:00Z', 24],
  ])('in %s, %s starts at %s and lasts %i hours', async (tz, day, start, hours) => {
    const length = hours * 3_600_000;
    const times = [-1, 0, length - 1, length].map((ms) => new Date(Date.parse(start) + ms).toISOString());
    expect(await matching(times, { seen_at: `on:${day}`, tz })).toEqual(times.slice(1, 3));
  });
});

describe('q', () => {
  let partner;
  beforeAll(async () => {
    partner = await stock([
      { name: 'Zoë Núñez', note: '15125550142' },
      { name: 'O’Brien & Søn', note: '805ec0000001' },
      { name: "D'Arcy Łukasz", note: '555 0142 512' },
    ]);
  });

  test.each([
    ['NUNEZ', ['Zoë Núñez']],
    ['núñez  zoe', ['Zoë Núñez']],
    ['zoe 0142', ['Zoë Núñez']],
    ["o'brien & son", ['O’Brien & Søn']],
    ['d’arcy lukasz', ["D'Arcy Łukasz"]],
    ['+1 (512) 555-0142', ['Zoë Núñez']],
    ['512.555.0142', ['Zoë Núñez']],
    ['512 555 0142', ['Zoë Núñez']],
    ['80:5E:C0:00', ['O’Brien & Søn']],
    ['80 5e c0', ['O’Brien & Søn']],
    ['c0 5e 80', []],
    ['zoe brien', []],
    ['z_e', []],
    ['%', []],
    ['\\', []],
    [' ', ["D'Arcy Łukasz", 'O’Brien & Søn', 'Zoë Núñez']],
  ])('"%s" finds %j', async (q, expected) => {
    expect(await partner.matches({ q })).toEqual(expected);
  });
});
