import { Phone } from './Phone';

function inCall(number: string): Phone {
  const phone = new Phone();
  sessionStorage.setItem('patchbay.phone.line', 'line');
  phone.change({ status: 'ready', call: { number, stage: 'talking' } });
  return phone;
}

test('when its user leaves, the call ends, and the next user does not get their line', () => {
  const phone = inCall('102');
  phone.reset();
  phone.resume(['line']);
  expect(phone.read()).toMatchObject({ status: 'off', call: undefined, trouble: undefined });
});

test('a call to 911 outlasts the session, and the phone goes off after it', () => {
  const phone = inCall('911');
  phone.reset();
  expect(phone.read()).toMatchObject({ status: 'ready', call: { number: '911' } });
  phone.change({ call: undefined });
  expect(phone.read().status).toBe('off');
});
