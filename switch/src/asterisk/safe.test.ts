import { contactsOf, displayName } from './safe';

test('a name keeps its letters, and nothing that Asterisk would obey', () => {
  expect(displayName('Núñez & Co"\r\nAction: ${SHELL(id)},<1>')).toBe('Núñez & Co Action SHELL id 1');
});

test("a phone's contact cannot have anything else dialed", () => {
  const own = 'PJSIP/ann/sip:ann@192.0.2.1:5060;transport=tcp';
  const others =
    'PJSIP/+5378345678@trunk&PJSIP/ann/sip:a@b,,U(x)&PJSIP/bob/sip:b@c&PJSIP/ann/sip:+882@b;MADDR=192.0.2.9';
  expect(contactsOf('ann', `${own}&${others}`, { endpoint: 'ann', rewritesContact: true })).toBe(own);
});

test.each([
  'sip:+88213000000@carrier.example',
  'sip:ann;x=@+88213000000@carrier.example',
  'sip:carrier.example',
])('a stated contact is called by the name of its account, so %s is no call to a number', (uri) => {
  expect(contactsOf('ann', `PJSIP/ann/${uri}`, { endpoint: 'ann', rewritesContact: false })).toBe(
    'PJSIP/ann/sip:ann@carrier.example',
  );
});
