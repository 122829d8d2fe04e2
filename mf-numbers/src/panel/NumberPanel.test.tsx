import { affected, pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { line, numberInService, phoneNumber } from '../testing/numbers';
import { OpenNumberPanel } from './OpenNumberPanel';

const path = '/v2/phone_numbers/0101';
const saved = 'Successfully updated number settings';
const address = { id: 'a1', street_num: '1100', street_name: 'Congress Ave', city: 'Austin', country: 'US' };

async function open(number, api = {}, options = {}) {
  const stored = { ...number };
  const view = renderScreen(<OpenNumberPanel />, {
    url: '/numbers?number=0101',
    api: {
      [`GET ${path}`]: () => stored,
      [`PUT ${path}`]: ({ body }) =>
        Object.assign(stored, body, body.e911enabled && { e911_status: 'pending' }),
      'GET /v2/customers/c1/addresses': pageOf([address]),
      'GET /v2/phone_lines': pageOf([line]),
      'GET /v2/phone_numbers/impact/suspend': affected([number.number_display], {
        lines_unreached: [line.label],
      }),
      'GET /v2/phone_numbers/impact/delete': affected([number.number_display], {
        primaries_lost: [line.label],
      }),
      ...api,
    },
    ...options,
  });
  await screen.findByRole('tab', { name: 'Details' }, { timeout: 4000 });
  const press = async (role, name, scope = screen) => view.user.click(await scope.findByRole(role, { name }));
  return { ...view, stored, press, sent: () => view.callsTo(`PUT ${path}`).map(({ body }) => body) };
}

it('saves the names, with a CNAM of at most 15 characters', async () => {
  const { user, press, sent } = await open(numberInService('0101'));
  await user.type(screen.getByLabelText('CNAM'), 'Hopper and Daughters');
  await press('button', 'Save');
  await screen.findByText(saved);
  expect(sent()).toEqual([{ cnam: 'Hopper and Daug', if_unchanged: { cnam: null } }]);
});

it("shows the server's complaint beside its field", async () => {
  const { user, press } = await open(numberInService('0101'), {
    [`PUT ${path}`]: () => refusal(422, 'Invalid.', { cnam: 'No accents.' }),
  });
  await user.type(screen.getByLabelText('CNAM'), 'Núñez');
  await press('button', 'Save');
  await waitFor(() => expect(screen.getByLabelText('CNAM')).toHaveAccessibleDescription('No accents.'));
});

it('suspends incoming calls, and then offers to resume them', async () => {
  const { press, sent } = await open(numberInService('0101'));
  await press('button', 'Number actions');
  await press('menuitem', 'Suspend Incoming Calls');
  await screen.findByText('1 line no longer gets these calls');
  await press('button', 'Suspend Incoming Calls');
  await screen.findByText('Suspended');
  await press('button', 'Number actions');
  await press('menuitem', 'Resume Incoming Calls');
  await screen.findByText('Active');
  expect(sent()).toEqual([{ status: 'disabled' }, { status: 'enabled' }]);
});

it('deletes the number after a warning, and closes', async () => {
  const { press, currentUrl } = await open(numberInService('0101'), { [`DELETE ${path}`]: null });
  await press('button', 'Number actions');
  await press('menuitem', 'Delete Number');
  const question = await screen.findByRole('alertdialog');
  await waitFor(() =>
    expect(question).toHaveTextContent(/1 line loses its primary number.*Front Desk · 101/),
  );
  await press('button', 'Delete Number', within(question));
  await waitFor(() => expect(currentUrl()).toBe('/numbers'));
});

it.each([
  [{ e911_status: 'active' }, 'E-911 confirmed', /has confirmed/],
  [{ e911_status: 'failed', e911_error: 'No such street.' }, 'E-911 failed', /No such street/],
])(
  'marks an address as pending until the carrier answers %j',
  async (answer, tab, message) => {
    const { user, press, sent, stored } = await open(numberInService('0101', { lacks_e911: true }));
    await press('tab', 'E-911 missing');
    await press('checkbox', 'Enable E-911');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Save' })).toBeDisabled());
    await user.selectOptions(screen.getByLabelText('Emergency Address'), 'a1');
    await press('button', 'Save');
    await screen.findByRole('tab', { name: 'E-911 pending' });
    expect(sent()).toMatchObject([{ e911enabled: true, e911address_id: 'a1' }]);

    Object.assign(stored, answer);
    await screen.findByRole('tab', { name: tab }, { timeout: 5000 });
    expect(screen.getByText(message)).toBeInTheDocument();
  },
  20_000,
);

it.each([
  ['makes a virtual number primary', 'l1', { phone_line_id: 'l1', usage: 'primary_number' }],
  ['takes a virtual number off its line', '', { phone_line_id: null, usage: 'unassigned' }],
])('%s', async (_, choice, placement) => {
  const assign = `POST ${path}/assign`;
  const { user, press, callsTo } = await open(numberInService('0101', { usage: 'virtual_number' }), {
    [assign]: {},
  });
  await press('button', 'Change');
  const dialog = within(await screen.findByRole('dialog', { name: 'Assign (512) 555-0101' }));
  await press('radio', 'Primary', dialog);
  await user.selectOptions(await dialog.findByLabelText('Phone Line'), choice);
  await press('button', 'Save', dialog);
  await waitFor(() =>
    expect(callsTo(assign)[0]?.body).toEqual({
      customer_id: 'c1',
      ...placement,
      if_unchanged: { customer_id: 'c1', phone_line_id: 'l1', usage: 'virtual_number' },
    }),
  );
});

it('says until when a number ages and who held it, and does not offer to assign it', async () => {
  const held = {
    id: 'h1',
    customer_name: 'Grace Hopper',
    started_at: '2026-01-10T12:00:00Z',
    ended_at: '2026-03-01T12:00:00Z',
  };
  const { press } = await open(phoneNumber('0101', { is_aging: true, aging_until: '2026-04-15T12:00:00Z' }), {
    [`GET ${path}/assignments`]: pageOf([held]),
  });
  expect(screen.getByText(/cannot go to another customer before 04\/15\/26/)).toBeInTheDocument();
  expect(screen.queryByRole('button', { name: 'Assign' })).not.toBeInTheDocument();
  await press('tab', 'History');
  expect(await screen.findByRole('row', { name: /Grace Hopper/ })).toHaveTextContent(
    /01\/10\/26.*03\/01\/26/,
  );
});

it('offers to give an aging number back to its customer', async () => {
  const aging = { is_aging: true, aging_until: '2026-04-15T12:00:00Z', former_customer_id: 'c1' };
  const { press, callsTo } = await open(phoneNumber('0101', aging), {
    'GET /v2/customers/c1': { display_name: 'Grace Hopper' },
    [`POST ${path}/assign`]: {},
  });
  await press('button', 'Give it back to Grace Hopper');
  await waitFor(() =>
    expect(callsTo(`POST ${path}/assign`)).toMatchObject([{ body: { customer_id: 'c1' } }]),
  );
});

it('sends a refused address again', async () => {
  const refused = { e911enabled: true, e911address_id: 'a1', e911_status: 'failed' };
  const { press, sent } = await open(numberInService('0101', refused));
  await press('tab', 'E-911 failed');
  await press('button', 'Send again');
  await waitFor(() => expect(sent()).toMatchObject([{ e911address_id: 'a1' }]));
});

it('lets read-only staff look at everything, and change nothing', async () => {
  const number = numberInService('0101');
  const { press, currentUrl } = await open(number, {}, { user: { read_only: true } });
  expect(screen.getByLabelText('CNAM')).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Change' })).toBeDisabled();
  await press('tab', 'E-911');
  expect(await screen.findByLabelText('Enable E-911')).toBeDisabled();
  await press('button', 'Number actions');
  for (const item of await screen.findAllByRole('menuitem', { name: /^(?!Call Logs)/ }))
    expect(item).toHaveAttribute('aria-disabled', 'true');
  await press('menuitem', 'Call Logs');
  expect(currentUrl()).toBe(`/cdrs/all?number=${number.number}`);
});

it("says what an unproven number cannot do, and why the carrier's check failed", async () => {
  const { press } = await open(numberInService('0101', { is_proven: false, proof: 'none' }), {
    [`POST ${path}/proof/carrier`]: () => refusal(409, 'Your carrier does not have it.'),
  });
  expect(screen.getByText(/Outside calls are refused/)).toBeInTheDocument();
  expect(screen.queryByRole('button', { name: 'Call with a code' })).toBeNull();
  await press('button', 'Check with carrier');
  await screen.findByText('Your carrier does not have it.');
});

it('proves an external number with the code that is spoken to it', async () => {
  const external = numberInService('0101', { type: 'external', is_proven: false, proof: 'none' });
  const { user, press, stored, callsTo } = await open(external, {
    [`POST ${path}/proof/call`]: () => ({}),
    [`POST ${path}/proof/code`]: () => Object.assign(stored, { is_proven: true, proof: 'code' }),
  });
  await press('button', 'Call with a code');
  await user.type(await screen.findByLabelText('Code'), '123456');
  await press('button', 'Prove number');
  await screen.findByText('Proven with a code');
  expect(callsTo(`POST ${path}/proof/code`)).toMatchObject([{ body: { code: '123456' } }]);
  expect(screen.queryByText('This number is not proven')).toBeNull();
});
