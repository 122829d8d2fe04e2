import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { HomePage } from './HomePage';

const line = {
  id: 'line',
  number_display: '(512) 555-0142',
  mode: 'voice',
  status: 'enabled',
  state: 'registered',
};

const renderHome = (answer) =>
  renderScreen(<HomePage />, { user: { entity: 'customer' }, api: { 'GET /v2/phone_lines': answer } });

test.each([
  [{}, /\(512\) 555-0142.*Voice.*Online/],
  [{ mode: 'fax', state: 'offline' }, /Fax.*Offline/],
  [{ status: 'disabled' }, /Disabled$/],
  [{ number_display: null, mode: 'sip_trunk' }, /No number.*SIP trunk/],
])('shows the number, mode and state of a line with %j', async (changes, text) => {
  renderHome(pageOf([{ ...line, ...changes }]));
  expect(await screen.findByRole('listitem')).toHaveTextContent(text);
  expect(screen.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
});

test('with no lines, names who sets them up', async () => {
  renderHome(pageOf([]));
  await screen.findByText('No lines found');
  expect(screen.getByText(/Acme Voice/)).toBeVisible();
});

test('says why it failed', async () => {
  renderHome(() => refusal(429, 'Too fast.'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Too fast.');
});
