import { act, screen, waitFor } from '@testing-library/react';
import { locked } from '../session/sessionSlice';
import { renderInShell, token } from '../testing/renderInShell';
import { customerViewed } from '../viewing/viewingSlice';
import { LockPage } from './LockPage';

const customer = { id: 'c1', name: 'Ada', type: 'personal' };

async function lockWhileViewing() {
  const api = { 'POST /auth': { access_token: token } };
  const rendered = renderInShell(<LockPage />, { route: '/lock', api });
  await act(() => {
    rendered.store.dispatch(customerViewed(customer));
    rendered.store.dispatch(locked('sam@acme.example'));
    return rendered.router.navigate('/lock');
  });
  return rendered;
}

test('unlocking keeps the current customer', async () => {
  const { user, store } = await lockWhileViewing();
  await user.type(await screen.findByLabelText('Password'), 'Secret-123{Enter}');
  await waitFor(() => expect(store.getState().session.token).toBe(token));
  expect(store.getState().viewing.customer).toEqual(customer);
});

test('making way for someone else forgets the current customer', async () => {
  const { user, store } = await lockWhileViewing();
  await user.click(await screen.findByRole('button', { name: 'Sign in as someone else' }));
  expect(store.getState().viewing.customer).toBeNull();
});
