import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { MyDevicesPage } from './MyDevicesPage';

const port = (port_number, status, phone_line_id = null, number_display = null) => ({
  id: `port-${port_number}`,
  port_number,
  status,
  phone_line_id,
  primary_number: number_display && { number_display },
});
const phone = {
  id: 'phone',
  brand_name: 'Yealink',
  model_name: 'T46U',
  mac: '805EC0000001',
  is_registered: true,
  ports: [
    port(1, 'enabled', 'line-1', '(512) 555-0142'),
    port(2, 'disabled', 'line-2'),
    port(3, 'available'),
  ],
};
const spare = { ...phone, id: 'spare', model_name: 'T31P', is_registered: false };

const renderDevices = (answer) =>
  renderScreen(<MyDevicesPage />, { user: { entity: 'customer' }, api: { 'GET /v2/devices': answer } });

test('counts the devices, and gives each a card with its MAC and ports', async () => {
  const { callsTo } = renderDevices(pageOf([phone, spare]));
  const card = within(await screen.findByRole('region', { name: 'Yealink - T46U' }));
  expect(screen.getByText('2 devices')).toBeVisible();
  expect(card.getByText('80:5E:C0:00:00:01')).toBeVisible();
  expect(screen.getAllByText('Online')).toEqual([card.getByText('Online')]);
  expect(
    card.getAllByRole('listitem').map((row) => [...row.children].map((cell) => cell.textContent)),
  ).toEqual([
    ['Port 1', '(512) 555-0142', 'Enabled'],
    ['Port 2', 'No number', 'Disabled'],
    ['Port 3', 'No Line', 'Available'],
  ]);
  expect(callsTo('GET /v2/devices')[0].query.get('embed')).toBe('ports');
});

test('says when there are none', async () => {
  renderDevices(pageOf([]));
  expect(await screen.findByText('No devices')).toBeVisible();
});

test('says why it failed, and Retry recovers', async () => {
  const { user } = renderDevices(
    jest
      .fn()
      .mockReturnValueOnce(refusal(429, 'Too fast.'))
      .mockReturnValue(pageOf([phone])),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('Too fast.');
  await user.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('1 device')).toBeVisible();
});
