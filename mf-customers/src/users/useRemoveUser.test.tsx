import { affected, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { useRemoveUser } from './useRemoveUser';

const operation = 'DELETE /v2/customers/c1/users/u1';
const bea = { id: 'u1', customer_id: 'c1', name: 'Bea Okafor', phone_line_id: 'l1' };

function Leaver() {
  const remove = useRemoveUser();
  return <button onClick={() => remove(bea)}>Remove</button>;
}

test.each([false, true])('the settings are kept: %s', async (keeps) => {
  const { user, callsTo } = renderScreen(<Leaver />, {
    api: {
      [operation]: {},
      'GET /v2/business_users/impact/delete': affected([bea.name], { lines_vacated: ['Sales · 102'] }),
    },
  });
  await user.click(await screen.findByRole('button', { name: 'Remove' }));
  await screen.findByText('Sales · 102');
  if (keeps) await user.click(screen.getByRole('checkbox', { name: /Keep their settings/ }));
  await user.click(screen.getByRole('button', { name: 'Delete' }));
  await screen.findAllByText('User deleted');
  expect(callsTo(operation)[0].query.get('keep_settings')).toBe(String(keeps));
});
