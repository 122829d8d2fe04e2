import { affected, pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { sampleAddress, sampleCustomer } from '../customer/sampleCustomer';
import { AddressesTab } from './AddressesTab';

const path = '/v2/customers/c1/addresses';
const second = { ...sampleAddress, id: 'a2', street_num: '20', default: false };

function open(api = {}, options = {}) {
  const page = renderScreen(<AddressesTab customer={sampleCustomer} />, {
    api: { [`GET ${path}`]: pageOf([sampleAddress, second]), ...api },
    ...options,
  });
  const press = async (name, role = 'button') => page.user.click(await screen.findByRole(role, { name }));
  const choose = async (item: string) => {
    await press(/^Actions for 20/);
    await press(item, 'menuitem');
  };
  return { ...page, press, choose };
}

test('a first address needs names and a state, and cannot be a PO box', async () => {
  const { user, press, callsTo } = open({ [`GET ${path}`]: pageOf([]) });
  await screen.findByText('No addresses yet');
  await press('Add Address');
  await user.clear(await screen.findByLabelText('First Name'));
  await user.type(screen.getByLabelText('Street Name'), 'PO Box 1');
  await press('Save');
  expect(await screen.findByText('State field is required')).toBeVisible();
  expect(screen.getByLabelText('First Name')).toHaveAccessibleDescription(/required/);
  expect(screen.getByLabelText('Street Name')).toHaveAccessibleDescription(/PO boxes/);
  expect(callsTo(`POST ${path}`)).toEqual([]);
});

test('edits an address', async () => {
  const { user, press, choose, callsTo } = open({ [`PUT ${path}/a2`]: second });
  await choose('Edit');
  await user.type(await screen.findByLabelText('Street Number'), '1');
  await press('Save');
  expect(await screen.findByText('Address saved')).toBeVisible();
  expect(callsTo(`PUT ${path}/a2`)).toMatchObject([
    { body: { street_num: '201', if_unchanged: { street_num: '20' } } },
  ]);
});

test('makes an address the default', async () => {
  const { choose, callsTo } = open({ [`PUT ${path}/a2`]: second });
  await choose('Make default');
  expect(await screen.findByText('Default address updated')).toBeVisible();
  expect(callsTo(`PUT ${path}/a2`)[0].body).toEqual({ default: true });
});

test('a new default offers to send responders there too', async () => {
  const move = `POST ${path}/a1/move_e911`;
  const { choose, press, callsTo } = open({
    [`GET ${path}`]: pageOf([{ ...sampleAddress, e911_numbers: 1 }, second]),
    [`PUT ${path}/a2`]: second,
    'GET /v2/phone_numbers': pageOf([
      { id: 'n1', number_display: '(512) 555-0100', line_label: 'Front Desk · 101' },
    ]),
    [move]: second,
  });
  await choose('Make default');
  await screen.findByText('Front Desk · 101 · (512) 555-0100');
  await press('Move E-911');
  await screen.findByText(/was sent to the carrier/);
  expect(callsTo(move)[0].body).toEqual({ e911address_id: 'a2' });
});

test('says why an address cannot be deleted', async () => {
  const { choose } = open({
    'GET /v2/addresses/impact/delete': affected(
      ['20 Congress Ave'],
      { numbers_registered: ['(512) 555-0100'] },
      { blocks: true },
    ),
  });
  await choose('Delete');
  await screen.findByText(/1 number has it as its emergency address/);
  expect(screen.getByRole('button', { name: 'Delete' })).toBeDisabled();
});

test('read-only staff can change none', async () => {
  const { press } = open({}, { user: { read_only: true } });
  await press(/^Actions for 20/);
  for (const item of await screen.findAllByRole('menuitem'))
    expect(item).toHaveAttribute('aria-disabled', 'true');
  expect(screen.getByRole('button', { name: 'Add Address' })).toBeDisabled();
});
