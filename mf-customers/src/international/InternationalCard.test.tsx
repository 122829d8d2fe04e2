import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { InternationalCard } from './InternationalCard';

const path = '/v2/customers/c1/international_calling';
const capped = { countries: ['GB', 'MX'], satellite: false, daily_minutes: 300, minutes_today: 300 };

test('says that the cap is reached, and sends only what staff change', async () => {
  const { user, callsTo } = renderScreen(<InternationalCard customerId="c1" />, {
    api: { [`GET ${path}`]: capped, [`PUT ${path}`]: capped },
  });
  expect(await screen.findByText(/minutes are used up/)).toBeVisible();
  expect(screen.getByText('Mexico, United Kingdom')).toBeVisible();

  await user.click(screen.getByRole('button', { name: 'Change limits' }));
  const dialog = within(await screen.findByRole('dialog'));
  await user.click(dialog.getByRole('button', { name: 'Remove Mexico' }));
  await user.selectOptions(dialog.getByLabelText('Choose a country'), 'KH');
  await user.selectOptions(dialog.getByLabelText('Choose a country'), 'CU');
  await user.click(dialog.getByRole('button', { name: 'Add' }));
  await user.click(dialog.getByRole('button', { name: 'Save' }));
  await screen.findByText('International limits saved');
  expect(callsTo(`PUT ${path}`)[0].body).toEqual({
    countries: ['CU', 'GB'],
    if_unchanged: { countries: ['GB', 'MX'] },
  });
});
