import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { CarrierTab } from './CarrierTab';

const path = '/v2/partner/carrier';
const none = { carrier: 'none', can_connect: true, account: null, sync: null };
const account = { key_ending: '9f2c', connection_id: '1', connection_name: 'Main trunk' };
const connected = { ...none, carrier: 'telnyx', account };
const connections = [
  { id: '1', name: 'Main trunk', active: true, can_call_out: true },
  { id: '2', name: 'Retired', active: false },
];

const well = { state: 'ok', since: null, own_trunk: null };

function show(settings: object, api = {}, options = {}) {
  const view = renderScreen(<CarrierTab />, {
    api: { [`GET ${path}`]: () => settings, 'GET /v2/partner/switch': well, ...api },
    ...options,
  });
  const press = async (name: string) => view.user.click(await screen.findByRole('button', { name }));
  return { ...view, press };
}

it('connects an account once its key is accepted and a connection is chosen', async () => {
  const settings = { ...none };
  const { user, press, callsTo } = show(settings, {
    [`POST ${path}/check`]: ({ body }) =>
      body.api_key === 'right' ? { connections } : refusal(422, 'No', { api_key: 'Not accepted.' }),
    [`PUT ${path}`]: () => Object.assign(settings, connected),
  });
  await screen.findByText(/carrier is not configured/);
  await press('Connect Telnyx');
  const key = await screen.findByLabelText('API key');
  await user.type(key, 'wrong{Enter}');
  await waitFor(() => expect(key).toHaveAccessibleDescription('Not accepted.'));

  await user.clear(key);
  await user.type(key, 'right{Enter}');
  await user.selectOptions(await screen.findByLabelText('SIP connection'), 'Main trunk');
  expect(screen.queryByRole('option', { name: 'Retired' })).not.toBeInTheDocument();
  await press('Save');
  await screen.findByText('…9f2c');
  expect(callsTo(`PUT ${path}`)[0].body).toEqual({ api_key: 'right', connection_id: '1' });
});

it.each([
  [{ connections }, /accepts the key/],
  [{ connections: [] }, /Main trunk is gone, turned off/],
])('checks the saved key and its connection', async (answer, message) => {
  await show(connected, { [`POST ${path}/check`]: answer }).press('Check key');
  expect(await screen.findByText(message)).toBeInTheDocument();
});

it('says when the switch is silent, and which trunk calls take', async () => {
  const silent = { state: 'silent', since: '2026-01-05T12:00:00Z', own_trunk: 'carrier_account' };
  show(connected, { 'GET /v2/partner/switch': silent });
  expect(await screen.findByText(/has not heard from the switch since/)).toBeVisible();
  expect(screen.getByText('Through your Telnyx connection')).toBeVisible();
});

it('follows a sync to its end, and says what it left out', async () => {
  const counts = { added: 0, existing: 0, inactive: 0, on_other_connections: 0, unavailable: [] };
  const running = { ...counts, status: 'running', started_at: '2026-01-05T12:00:00Z', error: null };
  const settings: Record<string, unknown> = { ...connected };
  const { press } = show(settings, {
    [`POST ${path}/sync`]: () => Object.assign(settings, { sync: running }),
  });
  await press('Sync numbers');
  await screen.findByText(/Reading your numbers/);

  settings.sync = {
    ...running,
    status: 'done',
    added: 1200,
    on_other_connections: 2,
    unavailable: ['+12345'],
  };
  await screen.findByText('1,200', {}, { timeout: 5000 });
  expect(screen.getByText(/2 numbers are not on your SIP connection/)).toBeInTheDocument();
  expect(screen.getByText(/1 number was left out.*\+12345/)).toBeInTheDocument();
});

it('removes the account after a warning', async () => {
  const { user, press, callsTo } = show(connected, {
    [`DELETE ${path}`]: null,
    [`GET ${path}/impact/delete`]: {
      subjects: { count: 1, names: ['Main trunk'] },
      effects: [{ kind: 'orders_fail', count: 2, names: [], blocks: false }],
    },
  });
  await press('Remove');
  await screen.findByText('2 pending orders fail');
  await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Remove' }));
  await waitFor(() => expect(callsTo(`DELETE ${path}`)).toHaveLength(1));
});

it('offers no account in a demo that may call none', async () => {
  show({ ...none, carrier: 'simulated', can_connect: false });
  await screen.findByText(/PATCHBAY_TELNYX_URL/);
  expect(screen.queryByRole('button')).not.toBeInTheDocument();
});

it('lets read-only staff change nothing', async () => {
  show(connected, {}, { user: { read_only: true } });
  for (const button of await screen.findAllByRole('button')) expect(button).toBeDisabled();
});
