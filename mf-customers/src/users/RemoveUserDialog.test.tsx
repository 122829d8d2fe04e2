import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { RemoveUserDialog } from './RemoveUserDialog';

const operation = 'DELETE /v2/customers/c1/users/u1';
const bea = { id: 'u1', customer_id: 'c1', name: 'Bea Okafor', phone_line_id: 'l1' };

test.each([false, true])('the settings are kept: %s', async (keeps) => {
  const { user, callsTo } = renderScreen(<RemoveUserDialog user={bea} onClose={jest.fn()} />, {
    api: { [operation]: {} },
  });
  const choice = await screen.findByRole('checkbox', { name: /Keep their settings/ });
  if (keeps) await user.click(choice);
  await user.click(screen.getByRole('button', { name: 'Delete' }));
  await screen.findAllByText('User deleted');
  expect(callsTo(operation)[0].query.get('keep_settings')).toBe(String(keeps));
});
