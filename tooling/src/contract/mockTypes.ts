// Never run. The type check fails if a right mock is refused, or a wrong one passes.
import { defineMocks, pageOf, refusal } from '@patchbay/shared-api/mocks';

defineMocks({
  'GET /v2/customers': pageOf([{ id: 'c1', type: 'business', labels: [{ label: 'VIP' }] }]),
  'GET /v2/customers/{customer_id}': async ({ params }) => ({ id: params.customer_id }),
  'POST /v2/customers': ({ body }) => (body.email ? { email: body.email } : refusal(422, 'No.')),
  'POST /v2/auth/logout': null,
  'GET /remote-api/mf-reports/sums': ({ query }) => ({ year: query.get('year') }),
});

// @ts-expect-error The path is wrong.
defineMocks({ 'GET /v2/customers': pageOf([]), 'GET /v2/costumers': pageOf([]) });
// @ts-expect-error The method is wrong.
defineMocks({ 'PUT /v2/customers': {} });
// @ts-expect-error The field is wrong.
defineMocks({ 'GET /v2/customers/{customer_id}': { id: 'c1', frist_name: 'Ada' } });
// @ts-expect-error The field of a row is wrong.
defineMocks({ 'GET /v2/customers': pageOf([{ id: 'c1', frist_name: 'Ada' }]) });
defineMocks({
  // @ts-expect-error The field that a function gives is wrong.
  'GET /v2/customers/{customer_id}': ({ params }) => ({ id: params.customer_id, frist_name: 'Ada' }),
});
// @ts-expect-error The value is wrong.
defineMocks({ 'GET /v2/customers': pageOf([{ id: 'c1', type: 'charity' }]) });
// @ts-expect-error The field that it reads is wrong.
defineMocks({ 'POST /v2/customers': ({ body }) => ({ email: body.e_mail }) });
