import { act, screen } from '@testing-library/react';
import { renderUi } from '../../testing/renderUi';
import { confirm } from './confirm';

async function ask(title: string, labels = {}) {
  let answer;
  act(() => void (answer = confirm({ title, text: 'It cannot be undone.', ...labels })));
  return { dialog: await screen.findByRole('alertdialog', { name: title }), answer };
}

test.each([
  ['OK', true, {}],
  ['Cancel', false, {}],
  ['Close', false, {}],
  ['Yes', true, { confirmLabel: 'Yes' }],
  ['No', false, { cancelLabel: 'No' }],
])('%s answers %s', async (name, expected, labels) => {
  const { user } = renderUi(<main />);
  const { dialog, answer } = await ask('Delete?', labels);
  expect(dialog).toHaveAccessibleDescription('It cannot be undone.');
  await user.click(screen.getByRole('button', { name }));
  expect(await answer).toBe(expected);
  expect(dialog).not.toBeInTheDocument();
});

test('a second question declines the first', async () => {
  const { user } = renderUi(<main />);
  const first = await ask('Delete?');
  const second = await ask('Disable?');
  await user.click(screen.getByRole('button', { name: 'OK' }));
  expect([await first.answer, await second.answer]).toEqual([false, true]);
});

test('a question is declined when there is nowhere left to show it', async () => {
  const { unmount } = renderUi(<main />);
  const { answer } = await ask('Delete?');
  unmount();
  expect(await answer).toBe(false);
});
