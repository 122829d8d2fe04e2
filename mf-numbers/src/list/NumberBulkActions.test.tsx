import { affected, pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { CustomerPicker } from '../testing/CustomerPicker';
import { line, numberInService, phoneNumber } from '../testing/numbers';
import { NumbersPage } from './NumbersPage';

const losses = affected(['(512) 555-0100', '(512) 555-0101'], { primaries_lost: [line.label] });

async function selectAll(api = {}, options = {}) {
  const view = renderScreen(<NumbersPage />, {
    url: '/numbers?stats=off',
    api: {
      'GET /v2/phone_numbers': pageOf([numberInService('0100'), phoneNumber('0101')]),
      'GET /v2/phone_lines': pageOf([line]),
      'GET /v2/phone_numbers/impact/disconnect': losses,
      'GET /v2/phone_numbers/impact/delete': losses,
      ...api,
    },
    slots: { 'customer.picker/v1': CustomerPicker },
    ...options,
  });
  await screen.findByText('(512) 555-0100');
  await view.user.click(screen.getByLabelText('Select all rows on this page'));
  const press = async (name, scope = screen) => view.user.click(await scope.findByRole('button', { name }));
  return { ...view, press };
}

it.each([
  ['no line, which leaves a number on the one it has', '', null],
  ['a line', 'l1', 'l1'],
])('assigns to a customer and %s', async (_, choice, phone_line_id) => {
  const operations = ['0100', '0101'].map((id) => `POST /v2/phone_numbers/${id}/assign`);
  const { user, press, callsTo } = await selectAll(Object.fromEntries(operations.map((name) => [name, {}])));
  await press('Assign');
  await press('Choose Grace');
  await user.selectOptions(await screen.findByLabelText('Phone Line'), choice);
  await press('Assign', within(screen.getByRole('dialog')));

  await screen.findByText('Successfully assigned phone number(s) to customer');
  expect(operations.map((name) => callsTo(name)[0].body)).toEqual([
    { customer_id: 'c1', phone_line_id: 'l1' },
    { customer_id: 'c1', phone_line_id },
  ]);
});

it('warns before a primary number is disconnected, and names a number that was not', async () => {
  const { press } = await selectAll({
    'POST /v2/phone_numbers/0100/disconnect': {},
    'POST /v2/phone_numbers/0101/disconnect': () => refusal(409, 'Not assigned.'),
  });
  await press('Unassign');
  const question = await screen.findByRole('alertdialog');
  await within(question).findByText(line.label);
  expect(question).toHaveTextContent(/45 days.*555-0101.*1 line loses its primary number/);
  await press('Unassign', within(question));
  expect(await screen.findByText('(512) 555-0101: Not assigned.')).toBeInTheDocument();
});

it('removes each number once that is confirmed', async () => {
  const { press, callsTo } = await selectAll({
    'DELETE /v2/phone_numbers/0100': null,
    'DELETE /v2/phone_numbers/0101': null,
  });
  await press('Remove');
  const question = within(await screen.findByRole('alertdialog'));
  await question.findByText(line.label);
  await press('Remove', question);
  await screen.findByText('Phone number(s) removed');
  expect(callsTo('DELETE /v2/phone_numbers/0101')).toHaveLength(1);
});

it('offers read-only staff no action', async () => {
  await selectAll({}, { user: { read_only: true } });
  for (const name of ['Assign', 'Unassign', 'Remove'])
    expect(screen.getByRole('button', { name })).toBeDisabled();
});
