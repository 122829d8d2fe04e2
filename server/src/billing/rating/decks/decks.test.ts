import { startTestServer } from '../../../testing/testServer';
import { addDeck } from '../testing/rating';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff } = partner;

const quote = (deck: string, to: string, seconds: number, at = '') =>
  staff.get(`/v2/rate_decks/${deck}/quote?to=${to}&seconds=${seconds}${at && `&at=${at}`}`);
const send = (deck: string, csv: string, query = '') =>
  staff.send('POST', `/v2/imports/rates?rate_deck_id=${deck}${query}`, Buffer.from(csv));
const ratesOf = async (deck: string, query = '') =>
  (await staff.get(`/v2/rate_decks/${deck}/rates${query}`)).data;

test.each([
  ['0.02,60,60,0', 61, 120, '0.040000'],
  ['0.006,30,6,0', 32, 36, '0.003600'],
  ['0.02,45,10,0.05', 46, 55, '0.068333'],
  ['0.02,90,60,0', 100, 150, '0.050000'],
  ['0.05,1,1,0', 60, 60, '0.050000'],
  ['0.00003,1,1,0', 1, 1, '0.000001'],
  ['0.02,60,60,0.05', 0, 0, '0.000000'],
])('at %s, %i seconds are billed as %i, for %s', async (terms, seconds, billed_seconds, amount) => {
  const deck = await addDeck(
    partner,
    `prefix,rate,first_increment,next_increment,connect_fee\n44,9,1,1,0\n447,${terms}`,
  );
  expect(await quote(deck, '+447700900123', seconds)).toMatchObject({
    prefix: '447',
    billed_seconds,
    amount,
  });
});

test("a call's start picks the rate, and importing again changes no earlier call", async () => {
  const deck = await addDeck(
    partner,
    'prefix,rate,increments,effective_date\n44,0.006,30/6,2026-03-01\n44,0.06,30/6,2026-03-10 12:00',
  );
  const amountAt = async (at = '') => (await quote(deck, '447700900123', 32, at)).amount;
  expect(await amountAt('2026-02-01T00:00:00Z')).toBeNull();
  expect((await send(deck, 'prefix,rate\n447,0.5')).body).toMatchObject({ created: 1 });
  expect((await send(deck, 'prefix,rate\n447,0.50')).body).toMatchObject({ created: 0, existing: 1 });
  await send(deck, 'prefix,rate\n447,0.7');
  expect(await amountAt('2026-03-10T11:59:50Z')).toBe('0.003600');
  expect(await amountAt('2026-02-01T00:00:00Z')).toBe('0.500000');
  expect(await amountAt()).toBe('0.700000');
  expect((await ratesOf(deck, '?q=447&sort=effective_from')).map(({ status }) => status)).toEqual([
    'replaced',
    'current',
  ]);
});

test.each([
  [
    'destination,prefix,rate_inter,rate_intra,billing\nUSA,1201,0.002,0.004,1-1',
    [['1201', '0.002', 1, 1, '0']],
    /intrastate/,
  ],
  [
    'ISO,Country,Origination Prefixes,Destination Prefixes,Description,Interval 1,Interval N,Rate,Price Per Call,Exact Match\n' +
      'GB,UK,,"447, 448",Mobile,60,6,0.12,,\nGB,UK,"33,49",447,From the EEA,60,6,0.01,,',
    [
      ['447', '0.12', 60, 6, '0'],
      ['448', '0.12', 60, 6, '0'],
    ],
    /where a call comes from/,
  ],
  [
    'Target Pattern Name,Prefix,Per minute charge,Connection charge,Charge period\nSpain,+34,0.012,0.01,30',
    [['34', '0.012', 30, 30, '0.01']],
    /^$/,
  ],
])("a carrier's file is read: %s", async (csv, expected, notice) => {
  const deck = (await staff.post('/v2/rate_decks', { name: csv.slice(0, 20), currency: 'USD' })).id;
  expect((await send(deck, csv, '&dry_run=true')).body.created).toBe(expected.length);
  expect(await ratesOf(deck)).toEqual([]);
  expect((await send(deck, csv)).body.notices.join()).toMatch(notice);
  expect(
    (await ratesOf(deck)).map((rate) => [
      rate.prefix,
      rate.rate,
      rate.first_increment,
      rate.next_increment,
      rate.connect_fee,
    ]),
  ).toEqual(expected);
});

test.each([
  ['10000,0.5,', /another price/],
  ['4.477E+11,0.1,', /not a prefix/],
  ['45,-1,', /not an amount/],
  ['45,0.1,3/4/2026', /either of two days/],
  ['45,0.1,2026-02-30', /not a date/],
])('a long file that ends in %s leaves nothing', async (row, message) => {
  const deck = await addDeck(partner, 'prefix,rate\n44,0.02');
  const sound = Array.from({ length: 2100 }, (_, index) => `${10_000 + index},0.01,`);
  const { status, body } = await send(deck, ['prefix,rate,effective_date', ...sound, row].join('\n'));
  expect([status, body.errors]).toMatchObject([
    422,
    [{ row: 2102, message: expect.stringMatching(message) }],
  ]);
  const stored = await partner.transact((tx) =>
    tx.selectFrom('rates').select('prefix').where('rate_deck_id', '=', deck).execute(),
  );
  expect(stored).toEqual([{ prefix: '44' }]);
});

test('a plan takes a deck in its own currency, which cannot be deleted meanwhile', async () => {
  const rate_deck_id = await addDeck(partner, 'prefix,rate\n44,0.02');
  const plan = { name: 'Home', price: 999, charge_model: 'flat_fee', rate_deck_id };
  expect((await staff.send('POST', '/v2/plans', { ...plan, currency: 'CAD' })).status).toBe(422);
  const { id } = await staff.post('/v2/plans', plan);
  expect((await staff.send('DELETE', `/v2/rate_decks/${rate_deck_id}`)).status).toBe(409);
  await staff.put(`/v2/plans/${id}`, { rate_deck_id: null });
  expect((await staff.send('DELETE', `/v2/rate_decks/${rate_deck_id}`)).status).toBe(204);
});
