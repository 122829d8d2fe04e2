import { contactsOf, displayName } from './safe';

test('a name keeps its letters, and nothing that Asterisk would obey', () => {
  expect(displayName('Núñez & Co"\r\nAction: ${SHELL(id)},<1>')).toBe('Núñez & Co Action SHELL id 1');
});

test("a phone's contact cannot have anything else dialed", () => {
  const own = 'PJSIP/ann/sip:ann@192.0.2.1:5060;transport=tcp';
  expect(contactsOf('ann', `${own}&PJSIP/+5378345678@trunk&PJSIP/ann/sip:a@b,,U(x)&PJSIP/bob/sip:b@c`)).toBe(
    own,
  );
});
