import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { device, model } from '../testing/devices';
import { DevicesPage } from './DevicesPage';

const inService = {
  status: 'enabled',
  used: 1,
  is_registered: true,
  customer_id: 'c1',
  customer_name: 'Ada Byron',
};

function show(url: string, options = {}, row = device('805EC0000001', inService)) {
  const view = renderScreen(<DevicesPage />, {
    url,
    api: {
      'GET /v2/devices': pageOf([row]),
      'GET /v2/device_models': pageOf([model]),
      'GET /v2/devices/stats': {
        total_devices: 9,
        total_in_inventory: 3,
        total_online: 5,
        total_byod_devices: 1,
      },
    },
    ...options,
  });
  return { ...view, asked: () => Object.fromEntries(view.callsTo('GET /v2/devices').at(-1)!.query) };
}

it('shows a device with its state and a link to its customer', async () => {
  show('/devices');
  expect(await screen.findByRole('row', { name: /80:5E:C0:00:00:01/ })).toHaveTextContent(
    /T54W.*Online.*1 of 2/,
  );
  expect(screen.getByRole('link', { name: 'Ada Byron' })).toHaveAttribute('href', '/customer/c1');
});

it('shows stock with its notes under Inventory', async () => {
  const { asked } = show('/devices/inventory', {}, device('805EC0000002', { comment: 'Shelf B' }));
  expect(await screen.findByRole('row', { name: /Shelf B/ })).toHaveTextContent('In Stock');
  expect(asked()).toMatchObject({ status: 'unassigned' });
});

it('narrows to the current customer, who then gets new devices', async () => {
  const currentCustomer = { id: 'c1', name: 'Ada Byron', type: 'personal' };
  const { asked, user } = show('/devices/customer/registered', { currentCustomer });
  await user.click(screen.getByRole('button', { name: 'Add New' }));
  expect(await screen.findByText('They are assigned to Ada Byron.')).toBeInTheDocument();
  expect(asked()).toMatchObject({ customer_id: 'c1', is_registered: 'true' });
});

it('falls back to assigned devices when no customer is current', async () => {
  const { currentUrl } = show('/devices/customer');
  await waitFor(() => expect(currentUrl()).toBe('/devices/active'));
});

it('does not let read-only staff add', async () => {
  show('/devices', { user: { read_only: true } });
  await screen.findByText('T54W');
  expect(screen.getByRole('button', { name: 'Add New' })).toBeDisabled();
});
