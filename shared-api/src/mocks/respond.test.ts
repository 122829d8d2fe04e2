import { refusal } from './answers';
import { respond } from './respond';

const mocks = {
  'GET /v2/customers/{customer_id}': ({ params }) => ({ id: params.customer_id }),
  'GET /v2/customers/stats': { total: 3 },
  'DELETE /v2/customers/{customer_id}': null,
  'PUT /v2/customers/{customer_id}': () => refusal(422, 'No.'),
};

test.each([
  ['GET /v2/customers/a%20b', 200, '{"id":"a b"}'],
  ['GET /v2/customers/stats', 200, '{"total":3}'],
  ['DELETE /v2/customers/c1', 204, ''],
  ['PUT /v2/customers/c1', 422, expect.stringContaining('No.')],
  ['GET /v2/customers/c1/notes', 404, expect.stringContaining('No mock answers GET /v2/customers/c1/notes.')],
])('%s is answered with %i', async (operation, status, text) => {
  const response = await respond(mocks, { operation, query: new URLSearchParams(), body: undefined });
  expect([response.status, await response.text()]).toEqual([status, text]);
});
