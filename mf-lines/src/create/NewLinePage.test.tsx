import { pageOf, partnerSettings, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { NewLinePage } from './NewLinePage';

const createLine = 'POST /v2/customers/c1/phone_lines';
const listAddresses = 'GET /v2/customers/c1/addresses';
const street = {
  id: 'a1',
  street_num: '1100',
  street_name: 'Congress Ave',
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  country: 'US',
};
const poBox = { ...street, id: 'a2', street_num: '12', street_name: 'PO Box' };

const picker = (label, choice) =>
  function Picker({ onChange }) {
    return <input type="checkbox" aria-label={label} onChange={() => onChange(choice)} />;
  };

function open(api = {}, options = {}) {
  const view = renderScreen(<NewLinePage />, {
    route: '/customer/:id/new-line',
    url: '/customer/c1/new-line',
    api: {
      'GET /v2/customers/c1': { id: 'c1', display_name: 'Grace Hopper', type: 'personal' },
      'GET /v2/phone_numbers/n1': { id: 'n1', e911enabled: false },
      [listAddresses]: pageOf([street, poBox]),
      [createLine]: sampleLine,
      'GET /v2/partner/settings': { ...partnerSettings, random_voicemail_pin: false },
      ...api,
    },
    slots: { 'number.picker/v1': picker('A number', 'n1'), 'port.picker/v1': picker('A port', ['p1']) },
    ...options,
  });
  const tick = async (...labels) => {
    for (const label of labels) await view.user.click(await screen.findByLabelText(label));
  };
  const save = () => view.user.click(screen.getByRole('button', { name: 'Save' }));
  const saved = async () => {
    await save();
    await waitFor(() => expect(view.currentUrl()).toBe('/customer/c1'));
    return view.callsTo(createLine)[0].body;
  };
  return { ...view, tick, save, saved };
}

test('cannot be saved until a number is chosen', async () => {
  const { tick } = open();
  expect(await screen.findByText('A number must be provisioned to create a new line.')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Save' })).toBeDisabled();

  await tick('A number');
  expect(screen.queryByText(/must be provisioned/)).not.toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Save' })).toBeEnabled();
});

test('creates a line with its ports, number, emergency address and features', async () => {
  const { user, tick, saved, currentCustomer } = open();
  await tick('A port', 'A number', 'Enable E-911');
  await user.selectOptions(screen.getByLabelText('Emergency Address'), '1100 Congress Ave, Austin, TX 78701');
  await user.click(screen.getByText('Calling Features'));
  await tick('Call waiting');

  expect(await saved()).toEqual({
    mode: 'voice_fax',
    ports: ['p1'],
    primary_number_id: 'n1',
    e911address_id: 'a1',
    voicemail: { pin: '1000' },
    features: expect.objectContaining({ e911: true, call_waiting: false, sms: false, voicemail: true }),
  });
  expect(currentCustomer()).toMatchObject({ id: 'c1' });
});

test('gives a trunk call paths, and no voicemail PIN', async () => {
  const { user, tick, saved } = open();
  await user.clear(await screen.findByLabelText('Voicemail PIN'));
  await tick('SIP Trunk', 'A number');
  await user.selectOptions(screen.getByLabelText('Call Paths'), '8');
  expect(screen.getByText('SIP Trunks cannot be configured with a voicemail box.')).toBeVisible();

  const body = await saved();
  expect(body).toMatchObject({ mode: 'sip_trunk', call_paths: 8 });
  expect(body).not.toHaveProperty('voicemail');
});

test('drops the call paths of a line that is no longer a trunk', async () => {
  const { user, tick, saved } = open();
  await tick('SIP Trunk', 'A number');
  await user.selectOptions(screen.getByLabelText('Call Paths'), '8');
  await tick('Voice Only');
  expect(await saved()).not.toHaveProperty('call_paths');
});

test('warns of the default PIN until it is changed, and needs one', async () => {
  const { user, tick, save } = open();
  await tick('A number');
  const pin = screen.getByLabelText('Voicemail PIN');
  expect(pin).toHaveAccessibleDescription(/1000 is easy to guess/);
  await user.type(pin, '7');
  expect(pin).toHaveAccessibleDescription('Phones can only send digits.');

  await user.clear(pin);
  await save();
  await waitFor(() => expect(pin).toHaveAccessibleDescription('Voicemail PIN field is required'));
});

test('sends the random PIN that it shows, where the partner asks for one', async () => {
  const { tick, saved } = open({
    'GET /v2/partner/settings': { ...partnerSettings, random_voicemail_pin: true },
  });
  const { value: pin } = await screen.findByLabelText<HTMLInputElement>('Voicemail PIN');
  expect(pin).toMatch(/^\d{6}$/);
  await tick('A number');
  expect((await saved()).voicemail).toEqual({ pin });
});

describe('E-911', () => {
  test('needs a street address, chosen anew each time it is enabled', async () => {
    const { user, tick, save, callsTo } = open();
    await tick('A number', 'Enable E-911');
    expect(screen.getByRole('option', { name: /PO Box/ })).toBeDisabled();
    await user.selectOptions(screen.getByLabelText('Emergency Address'), 'a1');
    await tick('Enable E-911', 'Enable E-911');
    await save();

    expect(await screen.findByText('Choose an address to enable E-911.')).toBeVisible();
    expect(callsTo(createLine)).toEqual([]);
  });

  test('is not offered to a customer without an address', async () => {
    open({ [listAddresses]: pageOf([]) });
    const box = await screen.findByLabelText('Enable E-911');
    expect(box).toBeDisabled();
    expect(box).toHaveAccessibleDescription(/^No addresses associated with this customer/);
  });

  test('stays on a number that already has it', async () => {
    const { tick, saved } = open({ 'GET /v2/phone_numbers/n1': { id: 'n1', e911enabled: true } });
    await tick('A number');
    expect(await screen.findByText(/already has an emergency address/)).toBeVisible();

    const body = await saved();
    expect(body).not.toHaveProperty('features.e911');
    expect(body).not.toHaveProperty('e911address_id');
  });
});

test.each([
  ['primary_number_id', 'Primary Number'],
  ['ports', 'Device'],
])('shows a conflict over %s under "%s", and moves there', async (field, name) => {
  const { tick, save, currentUrl } = open({
    [createLine]: () => refusal(409, 'Taken.', { [field]: 'Taken.' }),
  });
  await tick('A port', 'A number');
  await save();

  const group = screen.getByRole('group', { name });
  expect(await within(group).findByRole('alert')).toHaveTextContent('Taken.');
  await waitFor(() => expect(group.parentElement).toHaveFocus());
  expect(currentUrl()).toBe('/customer/c1/new-line');
});

test('is disabled for read-only staff', async () => {
  open({}, { user: { read_only: true } });
  expect(await screen.findByLabelText('A number')).toBeDisabled();
  expect(screen.getByLabelText('Voicemail PIN')).toBeDisabled();
});
