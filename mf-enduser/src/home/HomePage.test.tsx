import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { HomePage } from './HomePage';

const line = {
  id: 'line',
  customer_id: 'customer',
  number_display: '(512) 555-0142',
  label: '(512) 555-0142',
  customer_status: 'enabled',
  mode: 'voice',
  status: 'enabled',
  state: 'registered',
  record_inbound: false,
  record_outbound: false,
  features: { do_not_disturb: true, call_forwarding: true, follow_me: true, call_recording: true },
  call_forwarding: { always_enabled: false, always: null },
  follow_me: { enabled: false, destinations: [] },
};
const changeLine = 'PUT /v2/customers/customer/phone_lines/line';
const changeForwarding = `${changeLine}/call_forwarding`;
const changeFollowMe = `${changeLine}/follow_me`;

const renderHome = (lines, api = {}, user = {}) =>
  renderScreen(<HomePage />, {
    user: { entity: 'customer', entity_id: 'customer', ...user },
    api: {
      'GET /v2/customers/customer/standing': { amount_owed: 0 },
      'GET /v2/phone_lines': lines,
      'GET /v2/voicemail/messages': pageOf([]),
      'GET /v2/call_logs': pageOf([]),
      'GET /v2/fax/messages': pageOf([]),
      ...api,
    },
  });
const findSwitch = (name: string) => screen.findByRole('switch', { name });

test.each([
  [{}, /\(512\) 555-0142.*Voice.*Online/],
  [{ mode: 'fax', state: 'offline' }, /Fax.*Offline$/],
  [{ status: 'disabled' }, /Disabled/],
  [{ customer_status: 'suspended' }, /Suspended/],
  [{ label: 'Front Desk · 101', extension: '101' }, /Front Desk · 101.*\(512\) 555-0142/],
  [{ number_display: null, label: null, mode: 'sip_trunk' }, /No number.*SIP trunk/],
])('shows the number, mode and state of a line with %j', async (changes, text) => {
  renderHome(pageOf([{ ...line, ...changes }]));
  expect(await screen.findByRole('listitem')).toHaveTextContent(text);
  expect(screen.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
});

test('with no lines, names who sets them up', async () => {
  renderHome(pageOf([]));
  await screen.findByText('No lines found');
  expect(screen.getByText(/Acme Voice/)).toBeVisible();
});

test("leads an office's administrator who has no line to the office", async () => {
  renderHome(pageOf([]), {}, { permissions: ['office.view'] });
  expect(await screen.findByRole('link', { name: 'See where calls go' })).toHaveAttribute(
    'href',
    '/call_flows',
  );
});

test('says why it failed', async () => {
  renderHome(() => refusal(429, 'Too fast.'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Too fast.');
});

test('a switch saves to its line', async () => {
  const stored = { ...line };
  const { user } = renderHome(() => pageOf([stored]), {
    [changeLine]: ({ body }) => Object.assign(stored, body),
  });
  await user.click(await findSwitch('Record all Incoming calls'));
  await screen.findByText('Record all Incoming calls is on');
  expect(stored).toMatchObject({ record_inbound: true, record_outbound: false });
  expect(await findSwitch('Record all Incoming calls')).toBeChecked();
});

test('a refused switch goes back, and says why', async () => {
  const { user } = renderHome(pageOf([line]), { [changeLine]: () => refusal(403, 'Not on this line.') });
  await user.click(await findSwitch('Record all Outgoing calls'));
  await screen.findByText('Not on this line.');
  await waitFor(async () => expect(await findSwitch('Record all Outgoing calls')).not.toBeChecked());
});

test.each([
  ['Call Forwarding', changeForwarding, { always: '5125550199', always_enabled: true }],
  ['Follow Me', changeFollowMe, { enabled: true, destinations: [{ phone_number: '5125550199' }] }],
])('%s asks for a number when it has none', async (name, operation, body) => {
  const { user, callsTo } = renderHome(pageOf([line]), { [operation]: {} });
  await user.click(await findSwitch(name));
  await user.type(await screen.findByLabelText('Phone number'), '5125550199');
  expect(callsTo(operation)).toEqual([]);
  await user.click(screen.getByRole('button', { name: 'Turn on' }));
  await screen.findByText(`${name} is on`);
  expect(callsTo(operation)).toMatchObject([{ body }]);
});

test('a feature that the provider has not allowed cannot be switched', async () => {
  renderHome(pageOf([{ ...line, features: { ...line.features, follow_me: false } }]));
  const followMe = await findSwitch('Follow Me');
  expect(followMe).toBeDisabled();
  expect(followMe).toHaveAccessibleDescription(/Ask Acme Voice/);
});

test('the panels show the latest messages, calls and faxes', async () => {
  const at = '2026-03-01T15:00:00Z';
  const from = { from_name: null, from_number: '+12125550100' };
  renderHome(pageOf([]), {
    'GET /v2/voicemail/messages': pageOf([
      { id: 'm', ...from, from_name: 'Max', created_at: at, unread: true },
    ]),
    'GET /v2/call_logs': pageOf([
      {
        id: 'c',
        from_name: null,
        from_number: '12125550100',
        action: 'received',
        result: 'missed',
        start_time: at,
      },
    ]),
    'GET /v2/fax/messages': pageOf([
      { id: 'f', direction: 'outbound', to_name: 'Lab', delivery_status: 'failed', created_at: at },
    ]),
  });
  const panel = (name: string) => within(screen.getByRole('region', { name }));
  expect(await panel('Voicemail').findByText('1 unread')).toBeVisible();
  expect(panel('Voicemail').getByRole('button', { name: 'Play voicemail from Max' })).toBeVisible();
  expect(await panel('Recent Calls').findByRole('listitem')).toHaveTextContent('(212) 555-0100Missed');
  expect(await panel('Fax').findByRole('listitem')).toHaveTextContent('LabNot delivered');
});

const forwarded = { forwards: [{ to: '+12125550100', always: true }] };

test.each([
  [
    {},
    { type: 'dial', reason: 'forward', ...forwarded },
    'Calls are forwarded to (212) 555-0100.',
    'To (212) 555-0100',
  ],
  [
    { do_not_disturb: true },
    { type: 'voicemail', reason: 'do_not_disturb' },
    'Do not disturb is on: calls go to voicemail.',
    /not in effect/,
  ],
  [
    { customer_status: 'suspended' },
    { type: 'dial', reason: 'ring' },
    'Calls ring your phone.',
    /not in effect/,
  ],
  [
    { status: 'disabled' },
    { type: 'reject', reason: 'line_disabled' },
    'This line is disabled: calls are refused.',
    /not in effect/,
  ],
])('with forwarding on and %j, it says what happens to a call', async (changes, step, fate, hint) => {
  const call_forwarding = { always_enabled: true, always: '+12125550100' };
  renderHome(pageOf([{ ...line, call_forwarding, ...changes }]), {
    'GET /v2/phone_lines/line/call_plan': { steps: [step] },
  });
  expect(await screen.findByText(fate)).toBeVisible();
  expect(await findSwitch('Call Forwarding')).toHaveAccessibleDescription(hint);
});

test('the customer switches Do not disturb', async () => {
  const stored = { ...line, do_not_disturb: true };
  const { user } = renderHome(() => pageOf([stored]), {
    [changeLine]: ({ body }) => Object.assign(stored, body),
  });
  await user.click(await findSwitch('Do not disturb'));
  await screen.findByText('Do not disturb is off');
  expect(stored.do_not_disturb).toBe(false);
});
