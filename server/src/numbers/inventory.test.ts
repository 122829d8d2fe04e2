import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const { staff } = await server.addPartner();
const search = (query: string) => staff.get(`/v2/number_inventory?${query}`);

test('the simulator says what it is, and sells only fictional numbers', async () => {
  const page = await search('limit=1000');
  expect(page).toMatchObject({ simulated: true, total: 2600 });
  for (const offer of page.data) {
    expect(offer).toMatchObject({
      type: 'local',
      country: 'US',
      phone_number: expect.stringMatching(/^1\d{3}55501\d\d$/),
    });
  }
});

test.each([
  ['area_code=512&exchange=555', ['512']],
  ['area_code=512&exchange=444', []],
  ['state=ca', ['213', '415', '619']],
  ['lata=552', ['214', '817']],
  ['city=new', ['212', '504']],
  ['rate_center=denver', ['303']],
  ['country=CA&state=ON', ['416']],
  ['country=GB', ['20']],
  ['country=GB&area_code=20&exchange=794', ['20']],
  ['country=FR', []],
  ['type=tollfree', ['800', '833', '844', '855', '866', '877', '888']],
])('%s finds the area codes %j', async (query, codes) => {
  const { data } = await search(`limit=1000&${query}`);
  expect([...new Set(data.map((offer) => offer.area_code))]).toEqual(codes);
});

test.each([
  ['exchange=555', 'exchange'],
  ['area_code=5123', 'area_code'],
  ['country=GB&state=TX', 'state'],
  ['state=ZZ', 'state'],
  ['country=Texas', 'country'],
  ['type=external', 'type'],
])('%s is refused', async (query, field) => {
  const { status, body } = await staff.send('GET', `/v2/number_inventory?${query}`);
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});

test('a number that any partner holds is not offered, and the pages close up', async () => {
  await (await server.addPartner()).staff.post('/v2/phone_numbers', { phone_number: '16175550101' });
  expect(await search('area_code=617&limit=1&page=2')).toMatchObject({
    total: 99,
    data: [{ phone_number: '16175550102' }],
  });
});

test('a local number of another country is international', async () => {
  const [{ phone_number }] = (await search('country=GB')).data;
  expect(await staff.post('/v2/phone_numbers', { phone_number })).toMatchObject({
    type: 'international',
    number_display: '+44 20 7946 0100',
  });
});

test.each([
  ['state?state=ca', ['LOS ANGELES', 'SAN DIEGO', 'SAN FRANCISCO']],
  ['name?q=worth', ['FORT WORTH']],
  ['name?q=on&country=CA', ['MONTREAL', 'TORONTO']],
  ['name?q=atlantis', []],
])('the rate centers by %s are %j', async (lookup, names) => {
  const { data } = await staff.get(`/v2/lookup/rate_centers/${lookup}`);
  expect(data.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['state?q=austin', 422],
  ['name?state=TX', 422],
  ['name?q=a', 422],
  ['local?q=austin', 404],
])('a look-up of rate centers by %s is refused', async (lookup, status) => {
  expect((await staff.send('GET', `/v2/lookup/rate_centers/${lookup}`)).status).toBe(status);
});
