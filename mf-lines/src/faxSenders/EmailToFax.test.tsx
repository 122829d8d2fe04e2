import { clash, pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { LinePage } from '../page/LinePage';

const path = '/v2/phone_lines/l1/fax_senders';
const put = `PUT ${path}`;
const [ada, max] = ['ada@mail.example', 'max@mail.example'];
const listed = {
  emails: [ada, max],
  unconfirmed_emails: [max],
  domain: 'fax.acme.example',
  is_simulated: false,
};

function open({ isOn = true, senders = {}, api = {} } = {}) {
  const stored = { ...listed, ...senders };
  return renderScreen(<LinePage />, {
    route: '/phone-line/:id',
    url: '/phone-line/l1?tab=faxing',
    api: {
      'GET /v2/phone_lines/l1': {
        ...sampleLine,
        features: {},
        unconfirmed_settings: [],
        fax_emails: [],
        incoming_fax_mode: 'none',
        outgoing_fax_email2fax: isOn,
      },
      'GET /v2/phone_lines/l1/status': { state: 'offline', last_registration: null },
      'GET /v2/customers/c1/addresses': pageOf([]),
      [`GET ${path}`]: () => ({ ...stored }),
      [put]: ({ body }) => Object.assign(stored, { emails: body.emails }),
      ...api,
    },
  });
}

const toggle = (description: RegExp) =>
  screen.findByRole('checkbox', { name: 'E-mail to fax', description }, { timeout: 5000 });

test.each([
  [false, true],
  [true, false],
])('without a fax domain it says what to set up, and can only go off (on: %s)', async (isOn, isDisabled) => {
  open({ isOn, senders: { domain: null } });
  expect(await toggle(/Whoever runs this server.*PATCHBAY_FAX_DOMAIN/)).toHaveProperty(
    'disabled',
    isDisabled,
  );
  expect(screen.queryByLabelText('Add a sender')).toBeNull();
});

test('it gives the address to write to, and says who has confirmed and that the demo is simulated', async () => {
  open({ senders: { is_simulated: true } });
  expect(await toggle(/2125550100@fax.acme.example/)).toBeEnabled();
  expect(screen.getByRole('list', { name: 'Senders' })).toHaveTextContent(
    `${ada}Confirmed${max}Not confirmed`,
  );
  expect(screen.getByText(/The demo simulates/)).toBeVisible();
});

test('only a new, whole address is sent, and one that is refused stays in the field', async () => {
  const { user, callsTo } = open({ api: { [put]: refusal(429, 'Too many attempts.') } });
  await toggle(/attach/);
  const field = screen.getByLabelText('Add a sender');
  await user.type(field, 'ADA@{Enter}');
  expect(screen.getByText(/Enter an e-mail address/)).toBeVisible();
  await user.type(field, 'mail.example{Enter}');
  expect(screen.getByText('This address is already listed.')).toBeVisible();
  await user.type(field, 's{Enter}');
  expect(await screen.findByText('Too many attempts.')).toBeVisible();
  expect(field).toHaveValue('ADA@mail.examples');
  expect(callsTo(put)).toHaveLength(1);
});

test('a sender is added to the list', async () => {
  const { user } = open();
  await toggle(/attach/);
  await user.type(screen.getByLabelText('Add a sender'), 'Eve@mail.example{Enter}');
  expect(await screen.findByRole('button', { name: 'Remove eve@mail.example' })).toBeVisible();
  await waitFor(() => expect(screen.getByLabelText('Add a sender')).toHaveValue(''));
});

test('removing one keeps another that a colleague has just added', async () => {
  const answer = jest
    .fn()
    .mockReturnValueOnce(clash({ ...listed, emails: [ada, 'eve@mail.example', max] }))
    .mockReturnValue(listed);
  const { user, callsTo } = open({ api: { [put]: answer } });
  await toggle(/attach/);
  await user.click(screen.getByRole('button', { name: `Remove ${max}` }));
  await waitFor(() =>
    expect(callsTo(put).map(({ body }) => body.emails)).toEqual([[ada], [ada, 'eve@mail.example']]),
  );
});
