import { act, screen, waitFor } from '@testing-library/react';
import { renderUi } from '../../testing/renderUi';
import { confirm } from './confirm';
import { impactOf } from './impact';

const subjects = { count: 1, names: ['Front Desk'] };
const groups = { kind: 'groups', count: 7, names: ['Sales', 'Help'], blocks: false };
const deleteButton = () => screen.getByRole('button', { name: 'Delete' });

function ask(queryFn) {
  const ui = renderUi(<p />);
  const impact = impactOf({ queryKey: ['line'], queryFn }, (kind, count) => `${count} ${kind} lose it`);
  act(() => void confirm({ title: 'Delete?', text: 'For good.', confirmLabel: 'Delete', impact }));
  return ui;
}

test('it names the subject and what depends on it, and waits for that', async () => {
  ask(async () => ({ subjects, effects: [groups] }));
  expect(deleteButton()).toBeDisabled();
  expect(await screen.findByRole('listitem')).toHaveTextContent('7 groups lose itSales, Help and 5 more');
  expect(screen.getByText('Front Desk')).toBeInTheDocument();
  expect(deleteButton()).toBeEnabled();
});

test('a failure offers Retry', async () => {
  const answers = [() => Promise.reject(new Error('No answer.')), async () => ({ subjects, effects: [] })];
  const { user } = ask(() => answers.shift()?.());
  const retry = await screen.findByRole('button', { name: 'Retry' });
  expect(deleteButton()).toBeDisabled();
  await user.click(retry);
  await screen.findByText('Nothing else depends on this.');
  await waitFor(() => expect(deleteButton()).toBeEnabled());
});

test('an obstacle keeps it from being confirmed', async () => {
  ask(async () => ({ subjects, effects: [{ ...groups, blocks: true }] }));
  await screen.findByRole('listitem');
  expect(deleteButton()).toBeDisabled();
});
