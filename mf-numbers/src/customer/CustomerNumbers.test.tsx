import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { line, numberInService, phoneNumber } from '../testing/numbers';
import { CustomerNumbers } from './CustomerNumbers';

function show(inventory = [], api = {}, options = {}) {
  const view = renderScreen(<CustomerNumbers customerId="c1" />, {
    url: '/customer/c1',
    api: {
      'GET /v2/phone_numbers': ({ query }) =>
        pageOf(
          query.has('customer_id') ? [numberInService('0100')] : query.has('is_available') ? inventory : [],
        ),
      'GET /v2/phone_lines': pageOf([line]),
      ...api,
    },
    ...options,
  });
  const add = async (name) => {
    await view.user.click(screen.getByRole('button', { name: 'Add number' }));
    await view.user.click(await screen.findByRole('menuitem', { name }));
    await screen.findByRole('dialog', {}, { timeout: 4000 });
  };
  return { ...view, add };
}

it("opens a number's panel over the customer's page, also for read-only staff", async () => {
  show([], {}, { user: { read_only: true } });
  expect(await screen.findByRole('link', { name: '(512) 555-0100' })).toHaveAttribute(
    'href',
    '/customer/c1?number=0100',
  );
  expect(screen.getByRole('button', { name: 'Add number' })).toBeDisabled();
});

it('assigns a number from inventory, to a line if one is chosen', async () => {
  const assign = 'POST /v2/phone_numbers/0101/assign';
  const { user, add, callsTo } = show([phoneNumber('0101')], { [assign]: {} });
  await add('From inventory');
  expect(screen.getByRole('button', { name: 'Assign' })).toBeDisabled();
  await user.click(await screen.findByRole('radio', { name: /555-0101/ }));
  await user.selectOptions(await screen.findByLabelText('Phone Line'), 'l1');
  await user.click(screen.getByRole('button', { name: 'Assign' }));

  await screen.findByText('Successfully assigned phone number(s) to customer');
  expect(callsTo(assign)[0].body).toEqual({ customer_id: 'c1', phone_line_id: 'l1' });
  const search = callsTo('GET /v2/phone_numbers').find(({ query }) => query.has('is_available'));
  expect(Object.fromEntries(search.query)).toMatchObject({ limit: '200', is_available: 'true' });
});

it('says when the inventory is empty', async () => {
  await show().add('From inventory');
  expect(await screen.findByText('No available numbers.')).toBeInTheDocument();
});

it('adds an external number once the server can read it', async () => {
  const { user, add } = show([], {
    'POST /v2/customers/c1/external_numbers': ({ body }) =>
      body.phone_number === '907555' ? refusal(422, 'Invalid.', { phone_number: 'Too short.' }) : {},
  });
  await add('External number');
  const field = screen.getByLabelText('Number');
  await user.type(field, '907555');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(() => expect(field).toHaveAccessibleDescription('Too short.'));
  await user.type(field, '0142');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('External number added');
});
