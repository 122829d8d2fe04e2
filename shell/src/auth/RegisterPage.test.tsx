import { refusal } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { renderInShell } from '../testing/renderInShell';
import { RegisterPage } from './RegisterPage';

const branding = { registration: true, terms_url: 'https://acme.example/terms', providers: [] };

test('it needs a name and the terms, and shows a taken address beside the field', async () => {
  const taken = () => refusal(409, 'Taken', { email: 'Someone already signs in with this address.' });
  const { user } = renderInShell(<RegisterPage />, {
    api: { 'GET /v2/branding': branding, 'POST /v2/auth/register': taken },
  });
  await user.type(await screen.findByLabelText('Name'), ' ');
  await user.type(screen.getByLabelText('Email'), 'ida@acme.example');
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('Username field is required');

  await user.type(screen.getByLabelText('Name'), 'Ida');
  await user.type(screen.getByLabelText('Password'), 'Strong-one1');
  await user.type(screen.getByLabelText('Password (Confirm)'), 'Strong-one1');
  expect(screen.getByRole('button', { name: 'Create account' })).toBeDisabled();
  expect(screen.getByRole('link', { name: 'Read the terms' })).toHaveAttribute('href', branding.terms_url);

  await user.click(screen.getByRole('checkbox'));
  await user.click(screen.getByRole('button', { name: 'Create account' }));
  await waitFor(() => expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(/already signs in/));
});

test('where registration is off, there is no form', async () => {
  renderInShell(<RegisterPage />, { api: { 'GET /v2/branding': { ...branding, registration: false } } });
  expect(await screen.findByText(/does not take registrations/)).toBeVisible();
  expect(screen.queryByLabelText('Email')).toBeNull();
});
