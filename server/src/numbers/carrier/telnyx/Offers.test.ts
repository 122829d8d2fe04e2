import { refusal, tooManyRequests } from './testing/Account';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();
const search = 'GET /available_phone_numbers';

test("a search is put in Telnyx's terms, and its offers in ours", async () => {
  const { staff, account } = await server.connectedPartner();
  account.forSale = ['+15125550142', '+15124440142', '+12145550142'];
  const filters = 'state=tx&area_code=512&exchange=555&city=Austin&rate_center=austin';
  expect(await staff.get(`/v2/number_inventory?${filters}`)).toMatchObject({
    simulated: false,
    unsupported_filters: ['lata'],
    data: [{ phone_number: '15125550142', type: 'local', state: 'TX', rate_center: 'AUSTIN', lata: null }],
  });
  expect(Object.fromEntries(account.requestsTo(search)[0].query)).toEqual({
    'filter[country_code]': 'US',
    'filter[phone_number_type]': 'local',
    'filter[administrative_area]': 'TX',
    'filter[national_destination_code]': '512',
    'filter[phone_number][starts_with]': '555',
    'filter[locality]': 'Austin',
    'filter[rate_center]': 'AUSTIN',
    'filter[limit]': '250',
    'filter[best_effort]': 'false',
  });
});

test('the pages of a search neither repeat nor miss a number', async () => {
  const { staff, account, forSale } = await server.connectedPartner();
  const seen = [];
  for (const page of [1, 2])
    seen.push(...(await staff.get(`/v2/number_inventory?limit=2&page=${page}`)).data);
  expect(seen.map(({ phone_number }) => `+${phone_number}`)).toEqual(forSale);
  expect(account.requestsTo(search)).toHaveLength(1);
});

test('a search by LATA is refused, not widened', async () => {
  const { staff } = await server.connectedPartner();
  const { status, body } = await staff.send('GET', '/v2/number_inventory?lata=558');
  expect([status, body.errors]).toEqual([422, { lata: expect.stringContaining('cannot search by LATA') }]);
});

test('no match is an empty list, and near matches and numbers without voice are left out', async () => {
  const { staff, account } = await server.connectedPartner();
  expect((await staff.get('/v2/number_inventory?state=NY')).total).toBe(0);

  const data = [
    { phone_number: '+15125550101', best_effort: true },
    { phone_number: '+15125550102', features: [{ name: 'sms' }] },
    { phone_number: '+18885550103' },
  ];
  account.interfere(search, () => ({ body: { data } }));
  expect((await staff.get('/v2/number_inventory')).data).toMatchObject([{ type: 'tollfree' }]);
});

test('rate centers are suggested from what is on offer', async () => {
  const { staff } = await server.connectedPartner();
  const austin = { name: 'AUSTIN', state: 'TX', country: 'US', lata: null };
  expect((await staff.get('/v2/lookup/rate_centers/name?q=aus')).data).toEqual([austin]);
  expect((await staff.get('/v2/lookup/rate_centers/name?q=dal')).data).toEqual([]);
});

test.each([
  [tooManyRequests(60), 429, 'rate limit'],
  [refusal(400, '10031', 'The filter is not valid.'), 502, 'The filter is not valid.'],
  [refusal(401, '10009', 'Authentication failed'), 502, 'Replace it in Settings'],
  [{ body: { data: [{ phone_number: '+1512555----' }] } }, 502, 'not a whole number'],
])("Telnyx's failure %# is passed on with its cause", async (reply, status, cause) => {
  const { staff, account } = await server.connectedPartner();
  account.interfere(search, () => reply);
  const { body } = await staff.send('GET', '/v2/number_inventory');
  expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
});

test('a number that cannot have an emergency address is neither offered nor sold', async () => {
  const { staff, account, forSale, buy } = await server.connectedPartner();
  account.withoutEmergency = [forSale[0]];
  const { data } = await staff.get('/v2/number_inventory');
  expect(data.map(({ phone_number }) => `+${phone_number}`)).toEqual(forSale.slice(1));
  expect((await buy(forSale[0])).status).toBeGreaterThan(400);
});
