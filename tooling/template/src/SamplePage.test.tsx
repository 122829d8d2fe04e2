import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { SamplePage } from './SamplePage';

test('counts the customers', async () => {
  renderScreen(<SamplePage />, { api: { 'GET /v2/customers': pageOf([], 3) } });
  expect(screen.getByRole('heading', { name: 'Sample' })).toBeVisible();
  expect(await screen.findByText('You have 3 customers.')).toBeVisible();
});
