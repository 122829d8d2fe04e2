import { screen, waitFor } from '@testing-library/react';
import { renderUi } from '../../testing/renderUi';
import { InlineField } from './InlineField';

test.each([
  ['Keep mine', 'Lobby'],
  ['Keep theirs', 'Kitchen'],
])('a text that someone else has changed is shown, and "%s" decides', async (choice, note) => {
  const stored = { note: 'Kitchen' };
  const update = async ({ if_unchanged, ...changes }) => {
    if (if_unchanged.note !== stored.note) throw Object.assign(new Error('Changed.'), { current: stored });
    Object.assign(stored, changes);
  };
  const { user } = renderUi(
    <InlineField
      record={{ note: null }}
      name="note"
      label="Note"
      placeholder=""
      maxLength={20}
      onUpdate={update}
      success="Saved"
    />,
  );
  await user.type(screen.getByLabelText('Note'), 'Lobby{Enter}');

  expect(await screen.findByRole('alertdialog')).toHaveTextContent(/Kitchen.*Lobby/);
  await user.click(screen.getByRole('button', { name: choice }));
  await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
  expect(stored).toEqual({ note });
});
