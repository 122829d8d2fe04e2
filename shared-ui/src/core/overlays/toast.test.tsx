import { act, screen } from '@testing-library/react';
import { renderUi } from '../../testing/renderUi';
import { toast } from './toast';

test('a toast raised while nobody is signed in does not greet the next user', async () => {
  toast.error('Ada Lovelace could not be deleted.');
  renderUi(<p>Next user</p>);
  act(() => toast.success('Saved settings'));

  await screen.findByText('Saved settings');
  expect(screen.queryByText('Ada Lovelace could not be deleted.')).not.toBeInTheDocument();
});
