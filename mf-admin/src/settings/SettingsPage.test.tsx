import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { loadable } from '@patchbay/shared-ui/core';
import { screen, waitFor } from '@testing-library/react';
import { SettingsPage } from './SettingsPage';

const operation = 'POST /v2/ext/user/user-1/settings';
const save = () => screen.getByRole('button', { name: 'Save' });

test('a read-only user changes their name, and blank passwords are not sent', async () => {
  const answer = ({ body }) => ({ ...body, updated_at: 'now' });
  const { user, callsTo } = renderScreen(<SettingsPage />, {
    user: { read_only: true },
    api: { [operation]: answer },
  });
  expect(save()).toBeDisabled();
  await user.type(screen.getByLabelText('First Name'), 'ira');
  await user.click(save());

  expect(await screen.findByText('Saved settings')).toBeInTheDocument();
  expect(callsTo(operation)[0].body).toEqual({ first_name: 'Samira' });
  expect(save()).toBeDisabled();
});

test('a tab that another remote contributes has its own name and address', async () => {
  const source = loadable(async () => () => <p>Your Telnyx account</p>);
  const tab = { key: 'carrier', label: { en: 'Carrier' } };
  const slots = { 'settings.tab/v1': [{ key: 'a', remote: 'mf-numbers', kind: 'component', source, tab }] };
  renderScreen(<SettingsPage />, { url: '/?tab=carrier', slots });
  expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('Carrier');
  expect(await screen.findByText('Your Telnyx account')).toBeVisible();
});

test('a new password must be confirmed', async () => {
  const { user } = renderScreen(<SettingsPage />);
  await user.type(screen.getByLabelText('New Password'), 'Strong-one1');
  await user.type(screen.getByLabelText('Current Password'), 'Old-one1');
  expect(save()).toBeDisabled();
  await user.type(screen.getByLabelText('Password (Confirm)'), 'Strong-one1');
  await waitFor(() => expect(save()).toBeEnabled());
});

test('a new password needs the current one, and the right one', async () => {
  const wrong = () => refusal(422, 'No', { current_password: 'This is not your current password.' });
  const { user } = renderScreen(<SettingsPage />, { api: { [operation]: wrong } });
  await user.type(screen.getByLabelText('New Password'), 'Strong-one1');
  await user.type(screen.getByLabelText('Password (Confirm)'), 'Strong-one1');
  expect(save()).toBeDisabled();

  await user.type(screen.getByLabelText('Current Password'), 'guess');
  await user.click(save());
  await waitFor(() =>
    expect(screen.getByLabelText('Current Password')).toHaveAccessibleDescription(/not your current/),
  );
});
