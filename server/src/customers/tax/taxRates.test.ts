import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const sales = { zipcode: '7', descript: 'Sales tax', reportto: 'State', percent: 6.25 };
const rates = [
  sales,
  { zipcode: '78701', type: 'business', descript: '911 fee', reportto: 'City', amount_per_unit: 75 },
  { zipcode: '78701', type: 'personal', descript: '911 fee', reportto: 'City', amount_per_unit: 50 },
  { zipcode: '78702', descript: 'Transit', reportto: 'City', percent: 1 },
];

async function withRates() {
  const partner = await server.addPartner();
  await partner.staff.put('/v2/tax_rates', { rates });
  return partner;
}

describe('a lookup', () => {
  test.each([
    ['zipcode=78701', [625, 50], 675],
    ['zipcode=78701-1234&type=Residential&units=2', [625, 100], 725],
    ['zipcode=78701&type=business&units=2', [625, 150], 775],
    ['zipcode=75001&type=Business', [625], 625],
  ])('with %s adds up every rate that covers it', async (query, amounts, total) => {
    const { staff } = await withRates();
    const { data, taxTotal } = await staff.get(`/v2/ext/csi/lookup?amount=10000&${query}`);
    expect(data[0]).toMatchObject({ descript: 'Sales tax', reportto: 'State' });
    expect([data.map(({ taxamount }) => taxamount), taxTotal]).toEqual([amounts, total]);
  });

  test('says so when the ZIP code has no rates, rather than quote zero', async () => {
    const { staff } = await withRates();
    expect(await staff.get('/v2/ext/csi/lookup?amount=10000&zipcode=10001')).toEqual({
      data: [],
      taxTotal: null,
      message: expect.stringContaining('No tax rates are loaded for ZIP code 10001'),
    });
  });

  test.each([
    ['amount=100', 'zipcode'],
    ['amount=100&zipcode=787', 'zipcode'],
    ['zipcode=78701', 'amount'],
    ['zipcode=78701&amount=29.99', 'amount'],
    ['zipcode=78701&amount=100&units=0', 'units'],
  ])('with %s is refused for its %s', async (query, field) => {
    const { staff } = await server.addPartner();
    const { status, body } = await staff.send('GET', `/v2/ext/csi/lookup?${query}`);
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  });
});

describe('loading a table', () => {
  test('replaces the last one, as one entry in the audit log', async () => {
    const { staff } = await withRates();
    expect(await staff.put('/v2/tax_rates', { rates: [{ ...sales, percent: 0.1667 }] })).toEqual({
      total: 1,
    });
    expect((await staff.get('/v2/tax_rates')).data).toMatchObject([
      { ...sales, percent: 0.1667, type: null, amount_per_unit: 0 },
    ]);
    expect((await staff.get('/v2/audit_log')).data).toMatchObject(
      Array(2).fill({ action: 'import', resource: 'tax_rates' }),
    );
  });

  test("neither shows nor touches another reseller's", async () => {
    const { staff } = await withRates();
    const rival = (await server.addPartner('Rival Voice')).staff;
    expect((await rival.get('/v2/tax_rates')).total).toBe(0);
    expect((await rival.get('/v2/ext/csi/lookup?amount=1&zipcode=78701')).data).toEqual([]);
    await rival.put('/v2/tax_rates', { rates: [] });
    expect((await staff.get('/v2/tax_rates')).total).toBe(rates.length);
  });

  test.each([
    [{ zipcode: '787011' }, 'zipcode', /five-digit/],
    [{ percent: undefined }, 'percent', /a percentage, an amount per unit/],
    [{ percent: 1.00001 }, 'percent', /four decimals/],
    [{ percent: 101 }, 'percent', /100/],
    [{ amount_per_unit: 0.5 }, 'amount_per_unit', /whole number/],
    [{ zipcode: '7', type: 'business' }, 'descript', /Repeats rates\.0/],
  ])('with %j in a row names it, and keeps the old table', async (fault, field, message) => {
    const { staff } = await withRates();
    const { body } = await staff.send('PUT', '/v2/tax_rates', {
      rates: [sales, { ...sales, zipcode: '8', ...fault }],
    });
    expect(body.errors).toEqual({ [`rates.1.${field}`]: expect.stringMatching(message) });
    expect((await staff.get('/v2/tax_rates')).total).toBe(rates.length);
  });

  test('takes 5,000 rows', async () => {
    const { staff } = await server.addPartner();
    const many = Array.from({ length: 5000 }, (_, row) => ({ ...sales, zipcode: String(70_000 + row) }));
    await staff.put('/v2/tax_rates', { rates: many });
    expect((await staff.get('/v2/tax_rates')).total).toBe(5000);
  });

  test('several times at once leaves one table', async () => {
    const { staff } = await withRates();
    await Promise.all([1, 2, 3, 4].map(() => staff.put('/v2/tax_rates', { rates })));
    expect((await staff.get('/v2/tax_rates')).total).toBe(rates.length);
  });
});
