import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { MarginsPage } from './MarginsPage';
import { UnratedPage } from './UnratedPage';

const customer = { id: 'row', customer_id: 'ada', customer_name: 'Ada', currency: 'USD' };

test("a draft's link lists that customer's calls with no rate, latest first", async () => {
  const call = { ...customer, number: '61255509988', quantity: 60, started_at: '2026-03-01T00:00:00Z' };
  const { callsTo } = renderScreen(<UnratedPage />, {
    url: '/rates/unrated?customer_id=ada',
    api: { 'GET /v2/unrated_calls': pageOf([call]) },
  });
  expect(await screen.findByText('+61255509988')).toBeVisible();
  expect(Object.fromEntries(callsTo('GET /v2/unrated_calls')[0].query)).toMatchObject({
    customer_id: 'ada',
    sort: '-started_at',
  });
});

test('a margin with unknown costs is an upper bound, and the lowest come first', async () => {
  const margin = { ...customer, invoiced: 2000, credited: 0, cost: 500, margin: 1500, calls_without_cost: 2 };
  const { callsTo } = renderScreen(<MarginsPage />, {
    url: '/rates/margins',
    api: { 'GET /v2/margins': pageOf([margin]) },
  });
  expect(await screen.findByText('At most $15.00')).toBeVisible();
  expect(callsTo('GET /v2/margins')[0].query.get('sort')).toBe('margin');
});
