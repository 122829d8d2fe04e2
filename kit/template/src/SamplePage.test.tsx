import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { mocks } from './mocks';
import { SamplePage } from './SamplePage';

test('counts the customers', async () => {
  renderScreen(<SamplePage />, { api: mocks });
  expect(screen.getByRole('heading', { name: 'Sample' })).toBeVisible();
  expect(await screen.findByText('You have 3 customers.')).toBeVisible();
});
