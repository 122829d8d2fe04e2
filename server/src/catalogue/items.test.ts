import { startTestServer } from '../testing/testServer';
import { shop } from './testing/catalogue';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff } = partner;
const { plan, addon, coupon } = shop(partner);

const valid = {
  addons: { name: 'Line', price: 500, type: 'second_line' },
  coupons: { name: 'Offer', code: 'NEW', discount_amount: 100 },
};
const perItem = { apply_on: 'each_specified_item' };
const perPage = { fax_service_charge_type: 'metered_pp', fax_service_included_pages: 100 };

test.each([
  ['addons', 'name', { name: ' ' }],
  ['addons', 'type', { type: null }],
  ['addons', 'quantity_unit', { usage: 'quantity' }],
  ['addons', 'meta_data.fax_service_rate_pp', { type: 'fax_to_email', meta_data: perPage }],
  [
    'addons',
    'meta_data.fax_service_rate_pp',
    { type: 'fax_to_email', meta_data: { ...perPage, fax_service_rate_pp: 0.00001 } },
  ],
  ['coupons', 'name', { name: '' }],
  ['coupons', 'code', { code: 'x'.repeat(21) }],
  ['coupons', 'discount_amount', { discount_amount: null }],
  ['coupons', 'discount_percentage', { discount_type: 'percentage' }],
  ['coupons', 'discount_percentage', { discount_type: 'percentage', discount_percentage: 101 }],
  ['coupons', 'plan_constraint', perItem],
  ['coupons', 'addon_ids', { ...perItem, addon_constraint: 'specific' }],
  ['coupons', 'duration_month', { duration_type: 'limited_period' }],
  ['coupons', 'valid_till', { valid_till: '2020-01-01T00:00:00Z' }],
  ['coupons', 'valid_till', { valid_till: '2100-12-31T23:59:60Z' }],
])('%s refuse a bad %s (%#)', async (list, field, fields) => {
  const { status, body } = await staff.send('POST', `/v2/${list}`, { ...valid[list], ...fields });
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});

test('a change keeps what it does not name, and clears what no longer applies', async () => {
  const fax = await addon({ type: 'fax_to_email', meta_data: { ...perPage, fax_service_rate_pp: 0.0425 } });
  const change = (fields) => staff.put(`/v2/addons/${fax.id}`, fields);
  expect((await change({ meta_data: { fax_service_included_pages: 5 } })).meta_data).toEqual({
    ...fax.meta_data,
    fax_service_included_pages: 5,
  });
  expect((await change({ type: 'number_porting' })).meta_data).toEqual({});

  const seats = await plan({ charge_model: 'per_unit', free_quantity: 2 });
  expect(await staff.put(`/v2/plans/${seats.id}`, { charge_model: 'flat_fee' })).toMatchObject({
    name: seats.name,
    free_quantity: 0,
  });

  const percentage = { discount_type: 'percentage', discount_percentage: 12.5 };
  expect(await staff.put(`/v2/coupons/${(await coupon()).id}`, percentage)).toMatchObject({
    ...percentage,
    discount_amount: null,
  });
});

test('a coupon code is unique whatever its case', async () => {
  await coupon({ code: 'SPRING' });
  const { status, body } = await staff.send('POST', '/v2/coupons', { ...valid.coupons, code: ' spring' });
  expect([status, body.errors]).toEqual([409, { code: 'Another coupon has this code.' }]);
});
