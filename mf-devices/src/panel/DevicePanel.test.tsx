import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { device, model } from '../testing/devices';
import { DevicePanel } from './DevicePanel';

const mac = '805EC0000001';
const url = `/v2/devices/${mac}`;
const inService = {
  status: 'enabled',
  used: 1,
  is_registered: true,
  customer_id: 'c1',
  customer_name: 'Ada Byron',
};

const address = {
  id: 'a1',
  street_num: '5',
  street_name: 'Elm St',
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  country: 'US',
};

async function show(api = {}, { fields = {}, ...options } = {}) {
  const onOpen = jest.fn();
  const view = renderScreen(<DevicePanel deviceId={mac} onOpen={onOpen} onClose={() => {}} />, {
    api: {
      [`GET ${url}`]: device(mac, { ...inService, ...fields }),
      'GET /v2/device_models': pageOf([model]),
      'GET /v2/phone_lines': pageOf([{ id: 'line-1', label: 'Front Desk · 101' }]),
      'GET /v2/customers/c1/addresses': pageOf([address]),
      ...api,
    },
    ...options,
  });
  await screen.findByRole('tab', { name: 'Details' });
  const press = async (name: string, role = 'button') =>
    view.user.click(await screen.findByRole(role, { name }));
  const fromMenu = async (item: string) => {
    await press('Device actions');
    await press(item, 'menuitem');
  };
  return {
    ...view,
    onOpen,
    press,
    fromMenu,
    sent: (operation: string) => view.callsTo(operation).at(-1)?.body,
  };
}

const inDialog = (name: string) => within(screen.getByRole('dialog', { name }));

it('saves notes and BYOD', async () => {
  const { user, press, sent } = await show({ [`PUT ${url}`]: {} });
  await user.type(screen.getByLabelText('Notes'), 'Desk ');
  await press('BYOD', 'checkbox');
  await press('Save');
  await screen.findByText('Successfully saved device settings');
  expect(sent(`PUT ${url}`)).toEqual({
    comment: 'Desk',
    byod: true,
    if_unchanged: expect.objectContaining({ byod: false }),
  });
});

it.each([
  [null, '5 Elm St, Austin, TX 78701', 'a1'],
  ['a1', 'Not recorded', null],
])('changes its address from %s to "%s"', async (before, choice, after) => {
  const { user, press, sent } = await show({ [`PUT ${url}`]: {} }, { fields: { e911address_id: before } });
  await user.selectOptions(await screen.findByLabelText('E-911 Address'), choice);
  await press('Save');
  await screen.findByText('Successfully saved device settings');
  expect(sent(`PUT ${url}`).e911address_id).toBe(after);
});

it('activates a port only with a line, and sends its codecs in order', async () => {
  const operation = `PUT ${url}/ports/${mac}-2`;
  const { user, press, sent } = await show({ [operation]: {} });
  await press('Activate port 2');
  const line = await screen.findByLabelText('Phone Line');
  await press('Activate');
  await screen.findByText('Choose a line for this port.');

  await user.selectOptions(line, 'Front Desk · 101');
  await user.selectOptions(screen.getByLabelText('Transport'), 'TLS');
  await press('Move PCMA up');
  await press('Activate');
  await screen.findByText('Successfully saved port settings');
  expect(sent(operation)).toEqual({
    phone_line_id: 'line-1',
    sip_transport: 'TLS',
    sip_codecs: ['PCMA', 'PCMU'],
    if_unchanged: expect.objectContaining({ sip_transport: 'UDP' }),
  });
});

it('fetches credentials only when asked, and hides them again', async () => {
  const operation = `POST ${url}/ports/${mac}-1/credentials/reveal`;
  const { press, callsTo } = await show({ [operation]: { username: 'p1', password: 's3cret' } });
  await press('Port 1 settings');
  expect(callsTo(operation)).toEqual([]);
  await press('Reveal');
  await screen.findByText('s3cret');
  await press('Hide');
  await waitFor(() => expect(screen.queryByText('s3cret')).not.toBeInTheDocument());
});

it('says why a command failed, and claims no success', async () => {
  const { fromMenu } = await show({
    [`POST ${url}/control/resync`]: () => refusal(503, 'The switch is away.'),
  });
  await fromMenu('Re-sync Device');
  await screen.findByText('The switch is away.');
  expect(screen.queryByText(/Successfully sent/)).not.toBeInTheDocument();
});

it('offers no command while the device is offline', async () => {
  const { press } = await show({}, { fields: { is_registered: false } });
  await press('Device actions');
  expect(await screen.findByRole('menuitem', { name: 'Reboot Device' })).toHaveAttribute(
    'aria-disabled',
    'true',
  );
});

it('checks SIP settings, and sends only those that changed', async () => {
  const { user, press, fromMenu, sent } = await show({ [`PUT ${url}`]: {} });
  await fromMenu('Advanced SIP Settings');
  await user.type(await screen.findByLabelText('Time Server'), 'a b');
  await press('24-hour clock', 'checkbox');
  await screen.findByText('Must be a host name or an IPv4 address.');

  await user.clear(screen.getByLabelText('Time Server'));
  await press('CDP', 'checkbox');
  await user.click(inDialog('Advanced SIP Settings').getByRole('button', { name: 'Save' }));
  await waitFor(() =>
    expect(sent(`PUT ${url}`)).toEqual({
      custom_settings: { time_format: '24h', vlan_discovery: ['lldp', 'cdp'] },
      if_unchanged: { custom_settings: {} },
    }),
  );
});

it("shows the server's refusal of a replacement, then opens the one that it accepts", async () => {
  const answers = [
    refusal(409, 'Taken.', { mac: 'Duplicate MAC detected: 805ec0000002' }),
    device('805EC0000002'),
  ];
  const { user, press, fromMenu, onOpen } = await show({ [`POST ${url}/replace`]: () => answers.shift() });
  await fromMenu('Replace Device');
  await user.type(await screen.findByLabelText('New MAC Address'), '805ec');
  await press('Replace');
  await screen.findByText('Invalid MAC format: 805ec');
  await user.type(screen.getByLabelText('New MAC Address'), '0000002');
  await press('Replace');
  await screen.findByText('Duplicate MAC detected: 805ec0000002');
  await press('Replace');
  await waitFor(() => expect(onOpen).toHaveBeenCalledWith(expect.objectContaining({ id: '805EC0000002' })));
});

it('asks for the 15 latest provisioning requests, and cuts a long user agent', async () => {
  const request = {
    id: 'r1',
    created_at: '2026-01-05T12:00:00Z',
    ip_address: '203.0.113.7',
    user_agent: 'y'.repeat(60),
  };
  const { press, callsTo } = await show({ [`GET ${url}/provisioning_log`]: pageOf([request]) });
  await press('Activity', 'tab');
  await screen.findByText(`${'y'.repeat(50)}…`);
  expect(callsTo(`GET ${url}/provisioning_log`)[0].query.get('limit')).toBe('15');
});

it('lets read-only staff look at a port, but change and reveal nothing', async () => {
  const { press } = await show({}, { user: { read_only: true } });
  for (const name of ['Move', 'Unassign', 'Disable port 1', 'Activate port 2', 'Save']) {
    expect(screen.getByRole('button', { name })).toBeDisabled();
  }
  await press('Port 1 settings');
  expect(await screen.findByLabelText('Transport')).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Reveal' })).toBeDisabled();
});
