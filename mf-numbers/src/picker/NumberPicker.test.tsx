import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import { offer, phoneNumber } from '../testing/numbers';
import { NumberPicker } from './NumberPicker';

const own = [
  phoneNumber('0101', { status: 'enabled', usage: 'virtual_number' }),
  phoneNumber('0102', { status: 'enabled', usage: 'primary_number' }),
];

function show(api = {}) {
  const onSubmit = jest.fn((event) => event.preventDefault());
  function LineForm() {
    const [numberId, setNumberId] = useState<string | null>(null);
    return (
      <form onSubmit={onSubmit}>
        <NumberPicker customerId="c1" numberId={numberId} onChange={setNumberId} />
        <button>Create</button>
      </form>
    );
  }
  const view = renderScreen(<LineForm />, {
    api: {
      'GET /v2/phone_numbers': ({ query }) => {
        if (query.has('q') || query.has('former_customer_id')) return pageOf([]);
        return query.get('customer_id') === 'c1' ? pageOf(own) : pageOf([phoneNumber('0103')], 30);
      },
      'GET /v2/phone_numbers/0103': phoneNumber('0103'),
      'GET /v2/phone_numbers/0199': phoneNumber('0199'),
      'GET /v2/number_inventory': pageOf([offer('0199')]),
      ...api,
    },
  });
  const buy = async () => {
    await view.user.click(screen.getByRole('button', { name: 'Buy a number' }));
    await view.user.click(await screen.findByRole('button', { name: 'Buy (512) 555-0199' }));
    await view.user.click(
      within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Buy' }),
    );
  };
  return { ...view, onSubmit, buy };
}

it('flags numbers that other lines use, and leaves aging ones out', async () => {
  const { callsTo } = show();
  await screen.findByText(/Showing 1 of 30/);
  expect(screen.getByRole('radio', { name: /^\(512\) 555-0101.*Virtual/ })).toBeEnabled();
  expect(screen.getByRole('radio', { name: /^\(512\) 555-0102.*Primary/ })).toBeDisabled();
  expect(callsTo('GET /v2/phone_numbers').map(({ query }) => query.get('is_available'))).toContain('true');
});

it("offers the aging numbers that were this customer's", async () => {
  show({
    'GET /v2/phone_numbers': ({ query }) =>
      pageOf(query.get('former_customer_id') === 'c1' ? [phoneNumber('0104')] : []),
  });
  expect(await screen.findByRole('group', { name: /Recently disconnected/ })).toHaveTextContent('555-0104');
});

it('keeps the choice in view through a search, which Enter does not submit', async () => {
  const { user, onSubmit } = show();
  await user.click(await screen.findByRole('radio', { name: /555-0103/ }));
  await user.type(screen.getByLabelText('Find a number'), 'waco{Enter}');
  await screen.findByText('No available number matches “waco”.');
  expect(screen.getByRole('radio', { name: /555-0103/ })).toBeChecked();
  expect(onSubmit).not.toHaveBeenCalled();
});

it('chooses the number that is bought from it', async () => {
  const { buy } = show({ 'POST /v2/phone_numbers': phoneNumber('0199') });
  await buy();
  await waitFor(() => expect(screen.getByRole('radio', { name: /555-0199/ })).toBeChecked());
});

it('does not choose a number that the carrier has yet to confirm', async () => {
  const { buy } = show({ 'POST /v2/phone_numbers': phoneNumber('0199', { status: 'pending' }) });
  await buy();
  await screen.findByText(/has not confirmed \(512\) 555-0199/);
  expect(screen.queryByRole('radio', { checked: true, hidden: true })).not.toBeInTheDocument();
});
