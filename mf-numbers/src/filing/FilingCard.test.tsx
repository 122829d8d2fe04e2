import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { PortOrderPanel } from '../porting/PortOrderPanel';

const path = '/v2/port_orders/o1';
const details = {
  account_holder: 'Hopper and Daughters',
  authorized_person: 'Grace Hopper',
  billing_number: '14065550100',
  remaining_number: null,
  address: {
    street_num: '9',
    street_name: 'Elm St',
    city: 'Butte',
    state: 'MT',
    postal_code: '59701',
    country: 'US',
  },
};
const rejected = {
  status: 'rejected',
  rejection_reason: 'Wrong account number.',
  filing_status: 'filed',
  filing_details: details,
  has_authorization: true,
  has_bill: true,
};

function open(carrier, changes, api = {}) {
  const order = {
    id: 'o1',
    direction: 'in',
    status: 'submitted',
    is_open: true,
    numbers: ['14065550100'],
    account_number: 'A-17',
    filing_status: null,
    requested_date: '2031-03-04',
    created_at: '2031-02-01T12:00:00Z',
    ...changes,
  };
  const view = renderScreen(<PortOrderPanel orderId="o1" onClose={() => undefined} />, {
    api: {
      [`GET ${path}`]: order,
      'GET /v2/partner/carrier': { carrier },
      [`POST ${path}/file`]: order,
      ...api,
    },
  });
  const press = async (name) =>
    view.user.click(await screen.findByRole('button', { name }, { timeout: 4000 }));
  return { ...view, press };
}

it('without a carrier says what to set up, and leaves the order to be tracked', async () => {
  open('none', {});
  await screen.findByText(/connect a Telnyx account/);
  expect(screen.queryByRole('button', { name: 'File with carrier' })).toBeNull();
  expect(screen.getByRole('button', { name: 'Complete order' })).toBeEnabled();
});

it('resubmits a rejected order with its correction, and offers no status of its own', async () => {
  const { user, press, callsTo } = open('telnyx', rejected);
  await screen.findByText(/Wrong account number/);
  expect(screen.queryByRole('button', { name: 'Mark as resubmitted' })).toBeNull();
  await press('Correct and resubmit');
  await user.type(await screen.findByLabelText('Account Number'), '8');
  await press('Submit to carrier');
  await screen.findByText('The order is on its way to the carrier');
  expect(callsTo(`POST ${path}/file`)).toMatchObject([
    { body: { ...details, billing_number: '(406) 555-0100', account_number: 'A-178' } },
  ]);
});

it('shows a refused document beside its field, and files nothing', async () => {
  const { user, press, callsTo } = open('telnyx', rejected, {
    [`PUT ${path}/bill`]: () => refusal(422, 'Invalid.', { file: 'This is not a PDF.' }),
  });
  await press('Correct and resubmit');
  await user.upload(await screen.findByLabelText('Recent Bill'), new File(['A bill'], 'bill.pdf'));
  await press('Submit to carrier');
  await screen.findByText('This is not a PDF.');
  expect(screen.getByLabelText('Recent Bill')).toBeInvalid();
  expect(callsTo(`POST ${path}/file`)).toEqual([]);
});
