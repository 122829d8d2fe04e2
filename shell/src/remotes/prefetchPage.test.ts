import { listCustomers } from '@patchbay/shared-api';
import { createQueryClient } from '@patchbay/shared-api/transport';
import type { Registry } from '@patchbay/shared-platform';
import { fakeApi, staffUser } from '@patchbay/shared-platform/testing';
import { prefetchPage } from './prefetchPage';

const queries = [{ path: '/v2/customers', params: { limit: 20 }, reads: ['customers'] }];
const registry = {
  remotes: [
    {
      name: 'mf-customers',
      routes: [{ path: '/customers/:filter?', role: 'staff', module: 'CustomersPage', queries }],
    },
  ],
} as unknown as Registry;
const customers = { data: [], total: 0, page: 1, limit: 20 };

async function prefetch(address: string, user = staffUser) {
  const calls = fakeApi({ 'GET /v2/me': user, 'GET /v2/customers': customers });
  const queryClient = createQueryClient();
  await prefetchPage(queryClient, registry, user, new URL(address, location.href));
  return { queryClient, operations: calls.map(({ operation }) => operation) };
}

test("leaves a route's answers where its page will look, to be refreshed by what writes them", async () => {
  const { queryClient } = await prefetch('/customers');
  const query = queryClient.getQueryCache().find({ queryKey: listCustomers({ limit: 20 }).queryKey });
  expect(query?.state.data).toEqual(customers);
  expect(query?.meta).toEqual({ reads: ['customers'] });
});

test.each(['/customers/business', '/customers?page=2', '/devices'])(
  'asks only for the user at %s',
  async (address) => {
    expect((await prefetch(address)).operations).toEqual(['GET /v2/me']);
  },
);

test("asks for nothing of another role's route", async () => {
  const { operations } = await prefetch('/customers', { ...staffUser, entity: 'customer' });
  expect(operations).toEqual(['GET /v2/me']);
});
