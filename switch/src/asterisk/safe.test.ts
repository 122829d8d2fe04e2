import { contactsOf, displayName } from './safe';
import { accountSections } from './sipConfiguration';

test('a name keeps its letters, and nothing that Asterisk would obey', () => {
  expect(displayName('Núñez & Co"\r\nAction: ${SHELL(id)},<1>')).toBe('Núñez & Co Action SHELL id 1');
});

test('an account cannot add a section or a setting', () => {
  const account = {
    username: 'a]\n[trunk',
    ha1: 'f\ncontext=from-trunk',
    line_id: 'l',
    e911: '+1;x',
    encryption: 'none',
    codecs: ['G729'],
  };
  const text = accountSections(account, 'realm', () => true);
  expect(text.match(/^\[.*/gm)).toEqual(['[atrunk]', '[atrunk]', '[atrunk]']);
  expect(text.match(/^(context|allow).*/gm)).toEqual(['context = from-line', 'allow = !all,ulaw,alaw']);
});

test("a phone's contact cannot have anything else dialed", () => {
  const own = 'PJSIP/ann/sip:ann@192.0.2.1:5060;transport=tcp';
  expect(contactsOf('ann', `${own}&PJSIP/+5378345678@trunk&PJSIP/ann/sip:a@b,,U(x)&PJSIP/bob/sip:b@c`)).toBe(
    own,
  );
});
