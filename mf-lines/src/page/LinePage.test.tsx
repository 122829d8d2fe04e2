import { defaultFeatures } from '@patchbay/shared-api/rules';
import { clash, pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { LinePage } from './LinePage';

const path = '/v2/customers/c1/phone_lines/l1';
const put = `PUT ${path}`;

function open(tab, { api = {}, fields = {}, before = async () => {}, ...options } = {}) {
  const line = {
    ...sampleLine,
    features: defaultFeatures,
    primary_number_id: 'n1',
    e911enabled: false,
    outbound_caller_id_mode: 'primary_number',
    outbound_caller_id: null,
    record_inbound: false,
    record_outbound: false,
    call_forwarding: {
      always_enabled: false,
      busy_enabled: false,
      no_answer_enabled: false,
      offline_enabled: false,
    },
    speed_dial: { rules: [{ code: '7', number: '+12125550100' }] },
    ...fields,
  };
  return renderScreen(<LinePage />, {
    route: '/phone-line/:id',
    url: `/phone-line/l1?tab=${tab}`,
    api: {
      'GET /v2/phone_lines/l1': () => line,
      'GET /v2/phone_lines/l1/status': { state: 'offline', last_registration: null },
      'GET /v2/customers/c1/addresses': pageOf([]),
      'GET /v2/phone_numbers': pageOf([
        { id: 'n2', number: '15125550143', number_display: '(512) 555-0143' },
      ]),
      [put]: ({ body }) => before().then(() => Object.assign(line, body)),
      ...api,
    },
    ...options,
  });
}

const box = (name) => screen.findByRole('checkbox', { name }, { timeout: 5000 });

test.each([
  [[], 1],
  [['media_bypass'], 0],
])(
  'with bypass and %j unconfirmed, the recording switches have %i warning',
  async (unconfirmed_settings, count) => {
    open('features', { fields: { sip_media_handling: 'bypass', unconfirmed_settings } });
    await box('Record inbound calls');
    expect(screen.queryAllByText(/^Nothing is recorded/)).toHaveLength(count);
  },
);

test('quick changes show at once, and are sent one at a time in order', async () => {
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  const { user, callsTo } = open('features', { before: () => slow });
  const [inbound, outbound] = [await box('Record inbound calls'), await box('Record outbound calls')];
  for (const target of [inbound, outbound, inbound]) await user.click(target);
  expect(outbound).toBeChecked();
  expect(callsTo(put)).toHaveLength(1);

  answer();
  await waitFor(() =>
    expect(callsTo(put).map(({ body }) => body)).toEqual([
      { record_inbound: true },
      { record_outbound: true },
      { record_inbound: false },
    ]),
  );
  expect(inbound).not.toBeChecked();
  expect(outbound).toBeChecked();
  expect(await screen.findAllByText('Saved settings')).toHaveLength(1);
});

test('a failed auto-save puts the old value back and says so', async () => {
  const { user } = open('features', { api: { [put]: () => refusal(503, 'The database is away.') } });
  await user.click(await box('Record inbound calls'));
  expect(await screen.findByText(/old value is back. The database is away/)).toBeInTheDocument();
  expect(await box('Record inbound calls')).not.toBeChecked();
});

test('changing tab with unsaved changes asks first', async () => {
  const { user, currentUrl } = open('forwarding');
  await user.click(await box('Always'));
  expect(await box('Busy')).toBeDisabled();
  await user.click(screen.getByRole('tab', { name: 'Speed Dial' }));
  await user.click(await screen.findByRole('button', { name: 'Keep editing' }));
  expect(await box('Always')).toBeChecked();
  await user.click(screen.getByRole('tab', { name: 'Speed Dial' }));
  await user.click(await screen.findByRole('button', { name: 'Discard' }));
  await waitFor(() => expect(currentUrl()).toContain('tab=speed-dial'));
});

test('an assigned caller id is saved only once its number is picked', async () => {
  const { user, callsTo } = open('info');
  await user.selectOptions(await screen.findByLabelText('Show As'), 'Assigned Number');
  const numbers = await screen.findByLabelText('Assigned Number');
  expect(callsTo(put)).toEqual([]);
  await user.selectOptions(numbers, '(512) 555-0143');
  await waitFor(() =>
    expect(callsTo(put)[0].body).toEqual({
      outbound_caller_id_mode: 'assigned_number',
      outbound_caller_id: '+15125550143',
      if_unchanged: { outbound_caller_id_mode: 'primary_number', outbound_caller_id: null },
    }),
  );
});

test("a refused entry of a list is explained beside the dialog's field", async () => {
  const api = {
    [`${put}/speed_dial`]: () => refusal(422, 'Refused.', { 'rules.1.code': 'Code 7 is in use.' }),
  };
  const { user } = open('speed-dial', { api });
  await user.click(await screen.findByRole('button', { name: 'Add speed dial' }));
  await user.type(await screen.findByLabelText('Code'), '7');
  await user.type(screen.getByLabelText('Phone Number'), '2125550101');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(() => expect(screen.getByLabelText('Code')).toHaveAccessibleDescription('Code 7 is in use.'));
});

test("a suspended customer's line says what it can still do", async () => {
  open('speed-dial', {
    fields: { customer_status: 'suspended' },
  });
  expect(await screen.findByText(/forwards nothing and can call only 911/)).toBeVisible();
});

test('a speed dial that someone else has added is kept beside ours', async () => {
  const theirs = [
    { code: '7', number: '+12125550100' },
    { code: '9', number: '+12125550109' },
  ];
  const save = jest
    .fn()
    .mockReturnValueOnce(clash({ rules: theirs }))
    .mockReturnValue({ rules: theirs });
  const { user } = open('speed-dial', { api: { [`${put}/speed_dial`]: save } });
  await user.click(await screen.findByRole('button', { name: 'Add speed dial' }));
  await user.type(await screen.findByLabelText('Code'), '8');
  await user.type(screen.getByLabelText('Phone Number'), '2125550108');
  await user.click(screen.getByRole('button', { name: 'Save' }));

  await screen.findByText('Saved settings');
  expect(save.mock.lastCall[0].body).toEqual({
    rules: theirs.toSpliced(1, 0, { code: '8', number: '2125550108' }),
    if_unchanged: { rules: theirs },
  });
});

test('an address that is typed on the Voicemail tab is saved without Enter, and nothing moves before that', async () => {
  const voicemail = {
    status: 'enabled',
    pin: '4821',
    timezone: 'UTC',
    pickup_timeout: 20,
    min_duration: 2,
    notify_by_email: true,
    emails: ['ada@mail.example'],
    phones: [],
  };
  const save = 'PUT /v2/phone_lines/l1/voicemail';
  const { user, callsTo } = open('voicemail', { fields: { voicemail }, api: { [save]: voicemail } });
  await user.type(await screen.findByLabelText('E-mail Addresses'), 'max@mail.example');
  await user.tab();
  expect(screen.getByLabelText('E-mail Addresses')).toHaveValue('max@mail.example');
  await user.click(screen.getByRole('button', { name: 'Save' }));

  await screen.findByText('Saved voicemail settings');
  expect(callsTo(save)[0].body).toEqual({
    emails: ['ada@mail.example', 'max@mail.example'],
    if_unchanged: { emails: ['ada@mail.example'] },
  });
});

test('deleting names the line, counts its messages and names its ring groups', async () => {
  const impact = {
    subjects: { count: 1, names: ['Front Desk · 101'] },
    effects: [
      { kind: 'voicemails_trashed', count: 3, names: [] },
      { kind: 'fallbacks_lost', count: 1, names: ['Sales · 600'] },
    ],
  };
  const { user } = open('info', { api: { 'GET /v2/phone_lines/impact/delete': impact } });
  await user.click(await screen.findByRole('button', { name: 'Delete line' }));
  await screen.findByText('3 voicemails move to Trash, and are kept for 30 days.');
  expect(screen.getByRole('alertdialog')).toHaveTextContent(
    /Front Desk · 101.*loses its fallback.*Sales · 600/,
  );
});

test('another mode is saved only once it is confirmed, with what it costs', async () => {
  const effects = [{ kind: 'groups_left', count: 1, names: ['Sales · 600'], blocks: false }];
  const api = { 'GET /v2/phone_lines/impact/make_fax_only': { subjects: { count: 1, names: [] }, effects } };
  const { user, callsTo } = open('info', { api, fields: { mode: 'sip_trunk', call_paths: 20 } });
  await user.selectOptions(await screen.findByLabelText('Mode'), 'Fax Only');
  expect(await screen.findByRole('alertdialog')).toHaveTextContent(/Fax Only.*20 call paths become one/);
  expect(await screen.findByText('Sales · 600')).toBeVisible();
  expect(callsTo(put)).toEqual([]);
  await user.click(screen.getByRole('button', { name: 'Change mode' }));
  await waitFor(() => expect(callsTo(put)).toMatchObject([{ body: { mode: 'fax' } }]));
});

test('a trunk says that it has no voicemail box', async () => {
  open('voicemail', { fields: { mode: 'sip_trunk' } });
  expect(await screen.findByText('SIP Trunks cannot be configured with a voicemail box.')).toBeVisible();
});

test('read-only staff see the state, but change and reveal nothing', async () => {
  open('info', { user: { read_only: true } });
  expect(await screen.findByText('Never')).toBeVisible();
  for (const name of ['Disable Line', 'Delete line', 'Reveal', 'Reissue'])
    expect(screen.getByRole('button', { name })).toBeDisabled();
  expect(screen.getByLabelText('Mode')).toBeDisabled();
});

test('a line that does not exist says so', async () => {
  open('info', { api: { 'GET /v2/phone_lines/l1': () => refusal(404, 'No such phone line.') } });
  expect(await screen.findByRole('heading', { name: 'Line not found' })).toBeVisible();
});

test.each([
  [{ primary_number_id: null, emergency_number: null }, /A 911 call from this line shows no number/],
  [{ primary_number_id: null, emergency_number: '15125550143' }, /shows \(512\) 555-0143/],
  [{ may_present_number: false }, /number is not proven/],
  [
    { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: '15125550143' },
    /555-0143 is not proven/,
  ],
])('a line with %j warns staff', async (fields, warning) => {
  open('info', { fields });
  expect(await screen.findByText(warning, {}, { timeout: 5000 })).toBeInTheDocument();
});
