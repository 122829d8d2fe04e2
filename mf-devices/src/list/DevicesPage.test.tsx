import { affected, pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { device, model } from '../testing/devices';
import { DevicesPage } from './DevicesPage';

const inService = {
  status: 'enabled',
  used: 1,
  is_registered: true,
  customer_id: 'c1',
  customer_name: 'Ada Byron',
  line_label: 'Front Desk · 101',
};

const losses = affected(['T54W 80:5E:C0:00:00:01'], { lines_without_phone: ['Front Desk · 101'] });

function show(url: string, options = {}, row = device('805EC0000001', inService)) {
  const view = renderScreen(<DevicesPage />, {
    url,
    api: {
      'GET /v2/devices': pageOf([row]),
      'PUT /v2/devices/805EC0000001': row,
      'DELETE /v2/devices/805EC0000001': null,
      'POST /v2/devices/805EC0000001/control/reboot': null,
      'GET /v2/devices/impact/stop': losses,
      'GET /v2/devices/impact/unassign': losses,
      'GET /v2/device_models': pageOf([model]),
      'GET /v2/devices/stats': {
        total_devices: 9,
        total_in_inventory: 3,
        total_online: 5,
        problems: 2,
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
    /Front Desk · 101.*T54W.*Online.*1 of 2/,
  );
  expect(screen.getByRole('link', { name: 'Ada Byron' })).toHaveAttribute('href', '/customer/c1');
});

it('shows stock under Inventory, with notes that are edited in place', async () => {
  const { asked, user, callsTo } = show(
    '/devices/inventory',
    {},
    device('805EC0000001', { comment: 'Shelf B' }),
  );
  expect(await screen.findByRole('row', { name: /00:01/ })).toHaveTextContent('In Stock');
  expect(asked()).toMatchObject({ status: 'unassigned' });

  await user.type(screen.getByPlaceholderText('Add a comment'), '2{Enter}');
  await screen.findByText('Successfully saved device settings');
  expect(callsTo('PUT /v2/devices/805EC0000001')).toMatchObject([{ body: { comment: 'Shelf B2' } }]);
});

it.each([
  ['Unassign', 'PUT /v2/devices/805EC0000001', 'Device(s) returned to inventory'],
  ['Reboot', 'POST /v2/devices/805EC0000001/control/reboot', 'Successfully sent a reboot command to device'],
  ['Remove', 'DELETE /v2/devices/805EC0000001', 'Device(s) removed successfully'],
])('%s asks before it acts on the selection', async (name, operation, done) => {
  const { user, callsTo } = show('/devices');
  await user.click(await screen.findByRole('checkbox', { name: 'Select 80:5E:C0:00:00:01' }));
  await user.click(screen.getByRole('button', { name }));
  const question = await screen.findByRole('alertdialog');
  await within(question).findByText('Front Desk · 101');
  expect(callsTo(operation)).toEqual([]);
  await user.click(within(question).getByRole('button', { name }));
  await screen.findByText(done);
  expect(callsTo(operation)).toHaveLength(1);
});

it('narrows to the current customer, who then gets new devices', async () => {
  const currentCustomer = { id: 'c1', name: 'Ada Byron', type: 'personal' };
  const { asked, user } = show('/devices/customer/registered', { currentCustomer });
  await user.click(screen.getByRole('button', { name: 'Add New' }));
  expect(await screen.findByText('They are assigned to Ada Byron.')).toBeInTheDocument();
  expect(asked()).toMatchObject({ customer_id: 'c1', is_registered: 'true' });
});

it("counts only that customer's devices above their list", async () => {
  const { callsTo } = show('/devices/customer', {
    currentCustomer: { id: 'c1', name: 'Ada Byron', type: 'personal' },
  });
  expect(await screen.findByRole('link', { name: 'Online now 5' })).toHaveAttribute(
    'href',
    '/devices/customer/registered?customer_id=c1',
  );
  expect(callsTo('GET /v2/devices/stats').map(({ query }) => query.get('customer_id'))).toEqual(['c1']);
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
