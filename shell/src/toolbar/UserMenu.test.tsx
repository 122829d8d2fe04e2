import { refusal } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { renderInShell } from '../testing/renderInShell';
import { UserMenu } from './UserMenu';

async function logOut(answer) {
  const { user, store } = renderInShell(<UserMenu />, { api: { 'POST /v2/auth/logout': answer } });
  await user.click(screen.getByRole('button', { name: 'Account: Sam Staff' }));
  await user.click(await screen.findByRole('menuitem', { name: 'Logout' }));
  return { user, hasLeft: () => store.getState().session.leftOnPurpose === true };
}

test('logging out of a session that has already ended asks nothing', async () => {
  const { hasLeft } = await logOut(() => refusal(401, 'Sign in again.'));
  await waitFor(() => expect(hasLeft()).toBe(true));
  expect(screen.queryByRole('alertdialog')).not.toBeInTheDocument();
});

test('if the server cannot be told, the user decides', async () => {
  const { user, hasLeft } = await logOut(() => refusal(503, 'Down.'));
  expect(await screen.findByRole('alertdialog')).toHaveTextContent('The server could not be told');
  expect(hasLeft()).toBe(false);
  await user.click(screen.getByRole('button', { name: 'OK' }));
  await waitFor(() => expect(hasLeft()).toBe(true));
});
