import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { numberInService } from '../testing/numbers';
import { OwnEmergencyAddress } from './OwnEmergencyAddress';

const path = '/v2/phone_numbers/0101/emergency_address';
const allowed = [{ id: '0101', error: null }];
const suggestion = {
  street_num: '700',
  street_name: 'Congress Ave',
  address_type: null,
  address_type_num: null,
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  country: 'US',
};

function show(updates) {
  return renderScreen(
    <OwnEmergencyAddress customerId="c1" numberId="0101" numberDisplay="(512) 555-0101" />,
    {
      user: { wlname: 'Acme Voice' },
      api: {
        'GET /v2/customers/c1/emergency_updates': { carrier: 'connected', numbers: allowed, ...updates },
        [`POST ${path}/check`]: ({ body }) =>
          body.street_name === suggestion.street_name
            ? { reason: null, suggestion: null }
            : { reason: 'The street is unknown.', suggestion },
        [`POST ${path}`]: numberInService('0101'),
      },
    },
  );
}

it('says why an address is refused, and saves the suggestion only when asked', async () => {
  const { user, callsTo } = show({});
  const press = async (name) => user.click(await screen.findByRole('button', { name }, { timeout: 4000 }));
  await press('Change address');
  await user.type(await screen.findByLabelText('Street Number', {}, { timeout: 4000 }), '700');
  await user.type(screen.getByLabelText('Street Name'), 'Congres');
  await user.type(screen.getByLabelText('City'), 'Austin');
  await user.type(screen.getByLabelText('Postal Code'), '78701');
  await press('Check and save');
  await screen.findByText('The street is unknown. Nothing has changed.');

  await press('Use the suggested address');
  expect(callsTo(`POST ${path}`)).toEqual([]);
  await press('Check and save');
  await screen.findByText(/^Address sent/);
  expect(callsTo(`POST ${path}`).map(({ body }) => body)).toEqual([suggestion]);
});

it.each([
  [{ numbers: [] }, 'To change it, contact Acme Voice.'],
  [{ carrier: 'none' }, /until Acme Voice connects a carrier/],
])('with %j, says who can change it', async (updates, words) => {
  show(updates);
  await screen.findByText(words);
  expect(screen.queryByRole('button')).toBeNull();
});

it('tells of a change that was undone', async () => {
  show({ numbers: [{ id: '0101', error: 'No coverage.' }] });
  expect(await screen.findByRole('alert')).toHaveTextContent(/put back.*No coverage/);
});
