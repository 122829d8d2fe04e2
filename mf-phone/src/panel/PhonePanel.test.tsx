import { renderScreen } from '@patchbay/shared-platform/testing';
import { act, screen } from '@testing-library/react';
import { phone } from '../phone/Phone';
import { PhonePanel } from './PhonePanel';

const connection = { call: jest.fn(), press: jest.fn(), transfer: jest.fn() };
const talking = { number: '102', stage: 'talking' };

navigator.mediaDevices = Object.assign(new EventTarget(), { enumerateDevices: async () => [] });

async function openPanel(call) {
  jest.clearAllMocks();
  phone.connection = connection;
  phone.change({ status: 'ready', isConnected: true, draft: '', call });
  const { user } = renderScreen(<PhonePanel lines={[]} onClose={() => undefined} />);
  await screen.findByRole('group', { name: 'Keypad' });
  return user;
}

test('a number can be typed and called as soon as the panel is open', async () => {
  const user = await openPanel();
  await user.keyboard('*43{Enter}');
  expect(connection.call).toHaveBeenCalledWith({ number: '*43' });
});

test('in a call, pressed and typed keys are sent and shown, and shortcuts are not', async () => {
  const user = await openPanel(talking);
  await user.click(screen.getByRole('button', { name: '1' }));
  await user.keyboard('2a+#{Control>}0{/Control}');
  expect(connection.press.mock.calls.flat()).toEqual(['1', '2', '#']);
  expect(screen.getByText('12#')).toBeVisible();
});

test('the number of a transfer is not sent into the call', async () => {
  const user = await openPanel(talking);
  await user.click(screen.getByRole('button', { name: 'Transfer' }));
  expect(screen.getByLabelText('Transfer to')).toHaveFocus();
  await user.keyboard('103{Enter}');
  expect(connection.transfer).toHaveBeenCalledWith('103');
  expect(connection.press).not.toHaveBeenCalled();
});

test.each([
  [true, /^A call to 911 sends help to 1 Main St/],
  [false, /^This phone cannot call outside numbers, not even 911/],
])('when calling out is %s, it says what becomes of 911', async (can_call_out, notice) => {
  phone.change({ emergency: { emergency_address: '1 Main St', can_call_out } });
  await openPanel();
  expect(screen.getByText(/911/)).toHaveTextContent(notice);
});

test('the focus stays in the panel when a call ends', async () => {
  const user = await openPanel(talking);
  await user.click(screen.getByRole('button', { name: '1' }));
  act(() => phone.change({ call: undefined }));
  expect(screen.getByRole('dialog')).toContainElement(document.activeElement);
});
