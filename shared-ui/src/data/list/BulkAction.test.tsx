import { act, screen, waitFor } from '@testing-library/react';
import { pending } from '../../testing/renderUi';
import { BulkAction } from './BulkAction';
import { button, fruitPage, renderFruit } from './testing/renderFruit';

const tick = (name: string) => screen.getByLabelText(`Select ${name}`);
const all = 'all rows on this page';

async function renderSelectable({ eat = jest.fn(async () => null), confirmation, ...options } = {}) {
  const actions = (selection) => (
    <BulkAction
      label="Eat"
      selection={selection}
      mutation={{ mutationFn: eat, meta: { writes: [] } }}
      variables={({ id }) => id}
      confirmation={confirmation}
      success="Fruit eaten"
    />
  );
  const list = renderFruit({ ...options, page: { selectable: { nameOf: ({ name }) => name, actions } } });
  await screen.findByText('Apple');
  return { ...list, eaten: () => eat.mock.calls.flat() };
}

test('rows are selected one by one or all at once, and cleared', async () => {
  const { user } = await renderSelectable();
  await user.click(tick('Pear'));
  expect(tick(all)).toBePartiallyChecked();
  await user.click(tick(all));
  expect(screen.getByText('3 selected')).toBeVisible();
  await user.click(button('Clear selection'));
  expect(tick('Pear')).not.toBeChecked();
});

test('the selection does not follow to another page, or come back', async () => {
  const { user } = await renderSelectable();
  await user.click(tick('Pear'));
  await user.click(button('Next page'));
  await user.click(button('Previous page'));
  expect(tick('Pear')).not.toBeChecked();
});

test('no action is offered on rows that a failed refresh has taken off the screen', async () => {
  const answer = jest
    .fn()
    .mockResolvedValueOnce(fruitPage(['Apple']))
    .mockRejectedValue(new Error('Shut.'));
  const { user, queryClient } = await renderSelectable({ answer });
  await user.click(tick('Apple'));
  await act(() => queryClient.invalidateQueries());
  await screen.findByText('Shut.');
  expect(screen.queryByRole('button', { name: 'Eat' })).not.toBeInTheDocument();
});

test('an action runs on each selected row, and then says so', async () => {
  const { user, eaten } = await renderSelectable();
  await user.click(tick('Apple'));
  await user.click(tick('Plum'));
  await user.click(button('Eat'));
  await screen.findByText('Fruit eaten');
  expect(eaten()).toEqual(['apple', 'plum']);
  expect(tick('Apple')).not.toBeChecked();
});

test('a row that fails is named and stays selected, and the others go ahead', async () => {
  const eat = jest.fn(async (id) => {
    if (id === 'pear') throw new Error('It is not ripe.');
  });
  const { user, eaten } = await renderSelectable({ eat });
  await user.click(tick(all));
  await user.click(button('Eat'));
  await screen.findByText('1 of 3 could not be changed');
  expect(screen.getByText('Pear: It is not ripe.')).toBeInTheDocument();
  expect(screen.queryByText('Fruit eaten')).not.toBeInTheDocument();
  expect(eaten()).toEqual(['apple', 'pear', 'plum']);
  expect(screen.getAllByRole('checkbox', { checked: true })).toEqual([tick('Pear')]);
});

test('a slow action runs once, and leaves alone what has been selected on another page since', async () => {
  const meal = pending();
  const { user, eaten } = await renderSelectable({ eat: jest.fn(() => meal.promise) });
  await user.click(tick('Apple'));
  await user.dblClick(button('Eat'));
  await user.click(button('Next page'));
  await user.click(tick('Plum'));
  meal.resolve();
  await screen.findByText('Fruit eaten');
  expect(eaten()).toEqual(['apple']);
  expect(tick('Plum')).toBeChecked();
});

test('an action with a confirmation runs only once it is confirmed', async () => {
  const { user, eaten } = await renderSelectable({ confirmation: { title: 'Eat fruit', text: 'Sure?' } });
  await user.click(tick('Apple'));
  await user.click(button('Eat'));
  await user.click(await screen.findByRole('button', { name: 'Cancel' }));
  expect(eaten()).toEqual([]);
  await user.click(await screen.findByRole('button', { name: 'Eat' }));
  await user.click(await screen.findByRole('button', { name: 'OK' }));
  await waitFor(() => expect(eaten()).toEqual(['apple']));
});

test('a read-only user can run no action', async () => {
  const { user } = await renderSelectable({ readOnly: true });
  await user.click(tick('Apple'));
  expect(button('Eat')).toBeDisabled();
});
