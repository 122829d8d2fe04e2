import { partnerSettings, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { sampleAddress, sampleCustomer } from '../customer/sampleCustomer';
import { WizardPage } from './WizardPage';

const createCustomer = 'POST /v2/customers';
const createAddress = 'POST /v2/customers/c1/addresses';
const profile = { 'First Name': 'Grace', 'Last Name': 'Hopper', Email: 'grace@mail.example' };
const address = {
  'Street Number': '1100',
  'Street Name': 'Congress Ave',
  City: 'Austin',
  'Postal Code': '78701',
};

function LineForm({ submitLabel, onCreated, cancelLabel, onCancel }) {
  return (
    <>
      <button onClick={() => onCreated('l1')}>{submitLabel}</button>
      <button onClick={onCancel}>{cancelLabel}</button>
    </>
  );
}

function open(query = '', { api = {}, ...options } = {}) {
  const view = renderScreen(<WizardPage />, {
    route: '/wizard/new-customer',
    url: `/wizard/new-customer${query}`,
    api: {
      [createCustomer]: sampleCustomer,
      [createAddress]: sampleAddress,
      'GET /v2/partner/settings': partnerSettings,
      'GET /v2/customers/c1': sampleCustomer,
      ...api,
    },
    slots: { 'line.create/v1': LineForm },
    ...options,
  });
  const fill = async (values) => {
    for (const [label, value] of Object.entries(values)) {
      await view.user.click(await screen.findByLabelText(label));
      await view.user.paste(value);
    }
  };
  const press = async (name) => view.user.click(await screen.findByRole('button', { name }));
  return { ...view, fill, press };
}

const step = (name) => screen.findByRole('region', { name });

describe('the profile step', () => {
  test('creates the customer, locks, and only then shows the next step', async () => {
    const { fill, press, callsTo, currentUrl, currentCustomer } = open();
    expect(screen.queryByText('Service address')).not.toBeInTheDocument();
    await fill({ ...profile, Phone: '(512) 555-0142 x12' });
    await press('Next');

    expect(await screen.findByRole('heading', { name: 'Service address' })).toHaveFocus();
    expect(await step('Customer profile')).toHaveTextContent(/Grace Hopper.*Done!/);
    expect(screen.queryByLabelText('First Name')).not.toBeInTheDocument();
    expect(callsTo(createCustomer).map(({ body }) => body)).toEqual([
      {
        type: 'personal',
        first_name: 'Grace',
        last_name: 'Hopper',
        business_name: null,
        email: 'grace@mail.example',
        phone: '5125550142',
        phone_extension: '12',
        currency: 'USD',
        language: 'en',
        timezone: 'US/Central',
        portal_access: true,
        labels: [],
      },
    ]);
    expect(currentUrl()).toBe('/wizard/new-customer?customer_id=c1');
    expect(currentCustomer()).toMatchObject({ id: 'c1' });
  });

  test('says what is missing or malformed, and sends nothing', async () => {
    const { fill, press, callsTo } = open();
    await fill({ 'First Name': '  ', Email: 'grace@' });
    await press('Next');

    expect(await screen.findByText('Last Name field is required')).toBeVisible();
    expect(screen.getByLabelText('First Name')).toBeInvalid();
    expect(screen.getByLabelText('Email')).toHaveAccessibleDescription(
      'Email must be a valid e-mail address',
    );
    expect(callsTo(createCustomer)).toEqual([]);
  });

  test('keeps a business name only for a business', async () => {
    const { user, fill } = open();
    await user.click(await screen.findByLabelText('Business'));
    await fill({ 'Business Name': 'Cobol & Co' });
    expect(screen.getByLabelText('Business Name')).toHaveValue('Cobol & Co');

    await user.click(screen.getByLabelText('Residential'));
    expect(screen.getByLabelText('Business Name')).toHaveValue('');
    expect(screen.getByLabelText('Business Name')).toBeDisabled();
  });

  test("shows the server's refusal beside the field, and keeps the input", async () => {
    const { fill, press } = open('', {
      api: { [createCustomer]: () => refusal(422, 'Invalid.', { email: 'Already in use.' }) },
    });
    await fill(profile);
    await press('Next');

    await screen.findByText('Already in use.');
    expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Already in use.');
    expect(screen.getByLabelText('Last Name')).toHaveValue('Hopper');
  });

  test('is disabled for read-only staff', async () => {
    open('', { user: { read_only: true } });
    expect(await screen.findByLabelText('First Name')).toBeDisabled();
    expect(screen.getByRole('button', { name: 'Next' })).toBeDisabled();
  });
});

describe('the address step', () => {
  test('saves the address, and locks without waiting for the customer to be read again', async () => {
    const { fill, press, callsTo } = open('?customer_id=c1');
    await fill(address);
    await press('Save address');

    await step('Phone line');
    expect(await step('Service address')).toHaveTextContent(/1100 Congress Ave.*Done!/);
    expect(callsTo(createAddress).map(({ body }) => body)).toMatchObject([
      { street_num: '1100', city: 'Austin', state: 'TX', country: 'US', address_type: null },
    ]);
  });

  test.each([
    ['Street Name', 'P.O. Box 12', 'PO boxes are not allowed as the primary address.'],
    ['Postal Code', '787', 'This is not a postal code of the chosen country'],
    ['City', ' ', 'City field is required'],
  ])('refuses the %s "%s"', async (label, value, message) => {
    const { fill, press, callsTo } = open('?customer_id=c1');
    await fill({ ...address, [label]: value });
    await press('Save address');

    await screen.findByRole('alert');
    expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message);
    expect(callsTo(createAddress)).toEqual([]);
  });

  test('needs a state in Canada, but not in Germany', async () => {
    const { user, fill, press, callsTo } = open('?customer_id=c1');
    await fill(address);
    await user.selectOptions(screen.getByLabelText('Country'), 'CA');
    await press('Save address');
    expect(await screen.findByText('State field is required')).toBeVisible();

    await user.selectOptions(screen.getByLabelText('Country'), 'DE');
    await press('Save address');
    await step('Phone line');
    expect(callsTo(createAddress)[0].body).toMatchObject({ country: 'DE', state: null });
  });

  test('can be skipped, which the URL remembers', async () => {
    const { press, currentUrl } = open('?customer_id=c1');
    await press('Skip step');

    await step('Phone line');
    expect(await step('Service address')).toHaveTextContent('Skipped');
    expect(currentUrl()).toBe('/wizard/new-customer?customer_id=c1&address=skipped');
  });
});

test('resumes at the line for a customer who has an address', async () => {
  open('?customer_id=c1', {
    api: { 'GET /v2/customers/c1': { ...sampleCustomer, default_address: sampleAddress } },
  });
  expect(await step('Phone line')).toHaveAttribute('aria-current', 'step');
  expect(screen.getAllByText('Done!')).toHaveLength(2);
});

test.each(['Create new line', 'Finish without a line'])(`"%s" ends on the customer's page`, async (name) => {
  const { press, currentUrl } = open('?customer_id=c1&address=skipped');
  await press(name);
  expect(currentUrl()).toBe('/customer/c1');
});

test('does not start over when the URL names an unknown customer', async () => {
  open('?customer_id=c2', { api: { 'GET /v2/customers/c2': () => refusal(404, 'No such customer.') } });
  expect(await screen.findByRole('heading', { name: 'No such customer' })).toBeVisible();
});
