import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { EmergencyContactsCard } from './EmergencyContactsCard';

const path = '/v2/customers/c1/emergency_contacts';
const contacts = { emails: [], default_email: 'ada@mail.example', may_change: true };
const open = (answer: object) =>
  renderScreen(<EmergencyContactsCard customerId="c1" />, {
    api: { [`GET ${path}`]: answer, [`PUT ${path}`]: answer },
  });

test('names the entry that is no address, and saves the list', async () => {
  const { user, callsTo } = open(contacts);
  await user.click(await screen.findByRole('button', { name: 'Change' }));
  const box = await screen.findByLabelText(/E-mail addresses/);
  await user.type(box, 'desk@acme.example, guard');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  expect(await screen.findByText('guard is not an e-mail address.')).toBeInTheDocument();

  await user.type(box, '@acme.example');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('911 contacts saved');
  expect(callsTo(`PUT ${path}`)[0].body).toEqual({
    emails: ['desk@acme.example', 'guard@acme.example'],
    if_unchanged: { emails: [] },
  });
});

test('a business user sees who is told, and cannot change it', async () => {
  open({ ...contacts, may_change: false });
  expect(await screen.findByRole('listitem')).toHaveTextContent('ada@mail.example');
  expect(screen.queryByRole('button')).not.toBeInTheDocument();
});
