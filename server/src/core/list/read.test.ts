import { randomUUID } from 'node:crypto';
import { count, list } from './read';
import { gadgets, namesOf, startGadgetServer } from './testing/gadgets';

const stock = await startGadgetServer();
const numbered = (length) => Array.from({ length }, (_, at) => ({ name: `g${at}`, weight: at % 2 }));

describe('paging', () => {
  test.each(['-created_at', 'weight', '-note'])('pages never overlap when %s ties', async (sort) => {
    const rows = numbered(25);
    const partner = await stock(rows);
    const pages = await Promise.all([1, 2, 3, 4].map((page) => partner.names({ sort, page, limit: 7 })));
    expect(pages.flat().sort()).toEqual(namesOf(rows).sort());
  });

  test.each([
    ['', { length: 20, total: 24, page: 1, limit: 20 }],
    ['page=2', { length: 4, total: 24, page: 2, limit: 20 }],
    ['page=2&limit=12', { length: 12, total: 24, page: 2, limit: 12 }],
    ['page=1000000&limit=1000', { length: 0, total: 24, page: 1_000_000, limit: 1000 }],
    ['weight=1&limit=5', { length: 5, total: 12, page: 1, limit: 5 }],
    ['weight=7', { length: 0, total: 0, page: 1, limit: 20 }],
  ])('"%s" gives %j', async (query, expected) => {
    const { data, ...page } = await (await stock(numbered(24))).list(query);
    expect({ length: data.length, ...page }).toEqual(expected);
  });
});

test.each([
  [{}, ['Émile', 'adam', 'Zed']],
  [{ sort: 'name' }, ['adam', 'Émile', 'Zed']],
  [{ sort: '-name' }, ['Zed', 'Émile', 'adam']],
  [{ sort: 'weight' }, ['Zed', 'Émile', 'adam']],
  [{ sort: '-weight' }, ['Émile', 'Zed', 'adam']],
  [{ sort: 'state,-name' }, ['Émile', 'Zed', 'adam']],
])(
  '%j sorts as %j: newest first by default, case and accents aside, blanks last',
  async (query, expected) => {
    const partner = await stock([
      { name: 'Zed', weight: 9, state: 'used', created_at: '2026-01-01Z' },
      { name: 'adam', weight: null, state: 'used', created_at: '2026-01-02Z' },
      { name: 'Émile', weight: 10, state: 'New', created_at: '2026-01-03Z' },
    ]);
    expect(await partner.names(query)).toEqual(expected);
  },
);

test.each([
  ['sort=colour', 'sort', '"colour"'],
  ['sort=name,-tags', 'sort', '"-tags"'],
  ['sort=name;select', 'sort', '"name;select"'],
  ['sort=name&sort=id', 'sort', 'Must be text'],
  ['embed=parts,owner', 'embed.1', 'parent, parts, assembly'],
  ['limit=0', 'limit', '1'],
  ['limit=1001', 'limit', '1000'],
  ['limit=Infinity', 'limit', 'whole number'],
  ['page=-1e999', 'page', 'whole number'],
  ['page=1.5', 'page', 'whole number'],
  ['page=', 'page', 'whole number'],
])('%s is refused by name', async (query, field, message) => {
  const { status, errors } = await (await stock(numbered(1))).list(query);
  expect({ status, errors }).toEqual({ status: 422, errors: { [field]: expect.stringContaining(message) } });
});

describe('a radio with three parts, one of them scrapped', () => {
  const [radio, dial, valve] = [randomUUID(), randomUUID(), randomUUID()];
  let partner;
  beforeAll(async () => {
    partner = await stock([
      { id: radio, name: 'radio', state: 'New', seen_at: '2026-05-05T12:00:00.5+02:00', tags: '["old"]' },
      { id: dial, name: 'dial', parent_id: radio, state: 'used' },
      { name: 'knob', parent_id: radio },
      { id: valve, name: 'valve', parent_id: radio, state: 'scrapped' },
    ]);
  });

  test('an item has exactly the declared fields, with times in UTC', async () => {
    const item = await partner.get(`/gadgets/${radio}`);
    expect(Object.keys(item)).toEqual(Object.keys(gadgets.schema.properties));
    expect(item).toMatchObject({ seen_at: '2026-05-05T10:00:00.500Z', tags: ['old'], weight: null });
  });

  test('an embedded row reads the same as on its own, and a missing one is null', async () => {
    const { data } = await partner.list('name=in:dial,radio&sort=name&embed=parent');
    expect(data.map(({ parent }) => parent)).toEqual([await partner.get(`/gadgets/${radio}`), null]);
  });

  test('embedded lists are sorted, leave hidden rows out, and may be empty', async () => {
    const { data } = await partner.list('name=in:dial,radio&sort=name&embed=parts');
    expect(data.map(({ parts }) => namesOf(parts))).toEqual([[], ['knob', 'dial']]);
  });

  test('an embed brings its own embeds along', async () => {
    const { assembly } = await partner.get(`/gadgets/${dial}?embed=assembly`);
    expect(namesOf(assembly.parts)).toEqual(['knob', 'dial']);
  });

  test.each(['embed=parent,parts', 'embed=parent&embed=parts,parent'])('%s gives both', async (query) => {
    expect(await partner.get(`/gadgets/${dial}?${query}`)).toMatchObject({
      parent: { id: radio },
      parts: [],
    });
  });

  test.each([
    ['', ['dial', 'knob', 'radio']],
    ['state=is_not:used', ['knob', 'radio']],
    ['q=valve', []],
    ['state=SCRAPPED', ['valve']],
    ['state=in:used,scrapped', ['dial', 'valve']],
  ])('a hidden row is listed only when asked for: "%s" finds %j', async (query, expected) => {
    expect(await partner.matches(query)).toEqual(expected);
  });

  test('a hidden row can still be read by its id', async () => {
    expect(await partner.get(`/gadgets/${valve}`)).toMatchObject({ name: 'valve' });
  });

  test.each([
    [{}, ['dial', 'knob']],
    [{ name: 'knob' }, ['knob']],
    [{ parent_id: 'not_present' }, []],
  ])('the query %j can narrow `within`, never widen it', async (query, expected) => {
    const page = await partner.transact((tx) => list(tx, gadgets, query, { parent_id: radio }));
    expect(namesOf(page.data).sort()).toEqual(expected);
    expect(page.total).toBe(expected.length);
  });

  test('counts follow the rules of lists', async () => {
    const totals = { all: {}, parts: { parent_id: 'present' }, scrapped: { state: 'scrapped' } };
    expect(await partner.transact((tx) => count(tx, gadgets, totals))).toEqual({
      all: 3,
      parts: 2,
      scrapped: 1,
    });
  });

  test('another partner cannot list, count, read or embed them', async () => {
    const rival = await stock([{ name: 'spy', parent_id: radio }]);
    expect(await rival.list('embed=parent&limit=1')).toMatchObject({
      data: [{ name: 'spy', parent: null }],
      total: 1,
    });
    expect(await rival.get(`/gadgets/${radio}`)).toMatchObject({ status: 404, detail: 'No such gadget.' });
  });
});
