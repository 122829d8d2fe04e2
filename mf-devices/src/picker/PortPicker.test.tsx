import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { device } from '../testing/devices';
import { PortPicker } from './PortPicker';

function show(answer: (call: { query: URLSearchParams }) => unknown) {
  const onSubmit = jest.fn((event) => event.preventDefault());
  const chosen = { ids: [] as string[] };
  function LineForm() {
    const [portIds, setPortIds] = useState<string[]>([]);
    chosen.ids = portIds;
    return (
      <form onSubmit={onSubmit}>
        <PortPicker customerId="c1" portIds={portIds} onChange={setPortIds} />
        <button>Create</button>
      </form>
    );
  }
  return { ...renderScreen(<LineForm />, { api: { 'GET /v2/devices': answer } }), onSubmit, chosen };
}

const stock = ({ query }: { query: URLSearchParams }) => {
  if (query.has('q')) return pageOf([]);
  return query.get('customer_id') === 'c1'
    ? pageOf([device('805EC0000001', { used: 1 })])
    : pageOf([device('805EC0000002', { ports: 16 })], 45);
};

it('offers only available ports, folds a large phone, and says when results are cut', async () => {
  const { user } = show(stock);
  await screen.findByText(/Showing 1 of 45/);
  expect(screen.getAllByRole('checkbox').map((box) => box.getAttribute('aria-label'))).toEqual([
    '80:5E:C0:00:00:01 port 2',
    '80:5E:C0:00:00:02 port 1',
    '80:5E:C0:00:00:02 port 2',
  ]);
  await user.click(screen.getByRole('button', { name: /^14 more/ }));
  expect(screen.getByRole('checkbox', { name: '80:5E:C0:00:00:02 port 16' })).toBeInTheDocument();
});

it('keeps a choice in view through a search, which Enter does not submit', async () => {
  const { user, chosen, onSubmit } = show(stock);
  await user.click(await screen.findByRole('checkbox', { name: '80:5E:C0:00:00:01 port 2' }));
  await user.type(screen.getByLabelText('Find a device'), 'snom{Enter}');
  await screen.findByText('No available device matches “snom”.');
  expect(onSubmit).not.toHaveBeenCalled();
  expect(chosen.ids).toEqual(['805EC0000001-2']);

  await user.click(screen.getByRole('button', { name: 'Remove 80:5E:C0:00:00:01 port 2' }));
  expect(chosen.ids).toEqual([]);
});

it('offers to add a device when there is none', async () => {
  const { user } = show(() => pageOf([]));
  await screen.findByText('No available devices.');
  await user.click(screen.getByRole('button', { name: 'Add device' }));
  expect(await screen.findByRole('dialog', { name: 'Add Devices' })).toBeInTheDocument();
});

it('says why a search failed', async () => {
  show(({ query }) => (query.has('customer_id') ? pageOf([]) : refusal(429, 'Too fast.')));
  await waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent('Too fast.'));
  expect(screen.queryByText('No available devices.')).not.toBeInTheDocument();
});
