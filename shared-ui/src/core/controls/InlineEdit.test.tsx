import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ConfirmOutlet } from '../overlays/confirm';
import { ThemeProvider } from '../theme/ThemeProvider';
import { InlineEdit } from './InlineEdit';

function renderNote(isSaved: boolean) {
  const onSave = jest.fn(async () => isSaved);
  const client = new QueryClient();
  const note = (value: string) => (
    <QueryClientProvider client={client}>
      <ThemeProvider nested>
        <InlineEdit label="Note" placeholder="Add one" maxLength={60} value={value} onSave={onSave} />
        <ConfirmOutlet />
      </ThemeProvider>
    </QueryClientProvider>
  );
  const { rerender } = render(note('Old'));
  return {
    user: userEvent.setup(),
    input: screen.getByLabelText('Note'),
    onSave,
    store: (value) => rerender(note(value)),
  };
}

test('Enter saves once, and the text stays until the stored value has caught up', async () => {
  const { user, input, onSave, store } = renderNote(true);
  await user.type(input, 'er {Enter}{Tab}');
  expect(onSave.mock.calls).toEqual([['Older']]);
  expect(input).toHaveValue('Older');
  store('Changed by a colleague');
  expect(input).toHaveValue('Changed by a colleague');
});

test('a failed save puts the stored value back', async () => {
  const { user, input } = renderNote(false);
  await user.type(input, 'er{Tab}');
  await waitFor(() => expect(input).toHaveValue('Old'));
});

test('a refresh keeps what is being typed, and Escape asks before dropping it', async () => {
  const { user, input, onSave, store } = renderNote(true);
  await user.type(input, 'er');
  store('New');
  expect(input).toHaveValue('Older');
  await user.keyboard('{Escape}');
  await user.click(await screen.findByRole('button', { name: 'Keep editing' }));
  expect(input).toHaveValue('Older');
  await user.type(input, '{Escape}');
  await user.click(await screen.findByRole('button', { name: 'Discard' }));
  await waitFor(() => expect(input).toHaveValue('New'));
  expect(onSave).not.toHaveBeenCalled();
});
