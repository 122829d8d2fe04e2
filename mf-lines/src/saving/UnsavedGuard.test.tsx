import { renderScreen } from '@patchbay/shared-platform/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { UnsavedGuard, useUnsaved } from './UnsavedGuard';

function ChangedForm() {
  useUnsaved(true);
  return null;
}

async function tryToLeave() {
  const view = renderScreen(
    <UnsavedGuard>
      <ChangedForm />
    </UnsavedGuard>,
  );
  await view.router.navigate('/first');
  await screen.findByRole('alertdialog');
  return view;
}

test('leaving again straight after staying asks again', async () => {
  const { router, user, currentUrl } = await tryToLeave();
  // Before React has rendered that the first attempt is over.
  const unsubscribe = router.subscribe(() => {
    unsubscribe();
    void router.navigate('/second');
  });
  await user.click(screen.getByRole('button', { name: 'Keep editing' }));
  expect(currentUrl()).toBe('/');

  await user.click(await screen.findByRole('button', { name: 'Discard' }));
  await waitFor(() => expect(currentUrl()).toBe('/second'));
});

test('leaving again while the question is open goes to the later address', async () => {
  const { router, user, currentUrl } = await tryToLeave();
  await act(() => router.navigate('/second'));
  await user.click(screen.getByRole('button', { name: 'Discard' }));
  await waitFor(() => expect(currentUrl()).toBe('/second'));
});
