import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { device } from '../testing/devices';
import { DeviceSelector } from './DeviceSelector';

it('keeps choices through a search, and stays open with a device that someone else took', async () => {
  const [first, second] = [device('805EC0000001'), device('805EC0000002')];
  const answers = [refusal(409, 'It belongs to another customer.'), second];
  const onClose = jest.fn();
  const { user, callsTo } = renderScreen(<DeviceSelector customerId="c1" onClose={onClose} />, {
    api: {
      'GET /v2/devices': ({ query }) => pageOf([query.has('q') ? second : first]),
      [`POST /v2/devices/${first.id}/assign`]: first,
      [`POST /v2/devices/${second.id}/assign`]: () => answers.shift(),
    },
  });
  await user.click(await screen.findByRole('checkbox', { name: /00:01/ }));
  await user.type(screen.getByLabelText('Find a device'), '02');
  await user.click(await screen.findByRole('checkbox', { name: /00:02/ }));
  await user.click(screen.getByRole('button', { name: 'Assign' }));
  await screen.findByText('80:5E:C0:00:00:02: It belongs to another customer.');
  expect(onClose).not.toHaveBeenCalled();

  await user.click(screen.getByRole('button', { name: 'Assign' }));
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(callsTo(`POST /v2/devices/${first.id}/assign`)).toMatchObject([{ body: { customer_id: 'c1' } }]);
});
