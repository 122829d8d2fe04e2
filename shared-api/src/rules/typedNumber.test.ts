import { parseContactPhone, showContactPhone } from './typedNumber';

test.each([
  ['512-555-0188 x12', '5125550188', '12', '(512) 555-0188 x12'],
  ['(512) 555-0188, ext. 12', '5125550188', '12', '(512) 555-0188 x12'],
  ['512.555.0188 (Ext 12)', '5125550188', '12', '(512) 555-0188 x12'],
  ['tel:+1-512-555-0188;ext=12', '5125550188', '12', '(512) 555-0188 x12'],
  ['5125550188#12', '5125550188', '12', '(512) 555-0188 x12'],
  ['\u202d+1 (512) 555\u20110188\u202c', '5125550188', null, '(512) 555-0188'],
  ['+44 (0)20 7946 0123', '442079460123', null, '+442079460123'],
  ['+33 1 99 00 12 34', '33199001234', null, '+33199001234'],
  ['+65 6123 4567', '0116561234567', null, '0116561234567'],
  ['020 7946 0123', '02079460123', null, '02079460123'],
  [' ', null, null, ''],
])('%j is the phone %s with the extension %s', (text, phone, phone_extension, shown) => {
  expect(parseContactPhone(text)).toEqual({ phone, phone_extension });
  expect(showContactPhone({ phone, phone_extension })).toBe(shown);
  expect(parseContactPhone(shown)).toEqual({ phone, phone_extension });
});

test.each(['(512) 555-01422', '512-555-0188 12', '512-555-0188 / 512-555-0189', '1-800-FLOWERS', 'x12', '-'])(
  '%j is no contact phone',
  (text) => expect(parseContactPhone(text)).toBeUndefined(),
);
