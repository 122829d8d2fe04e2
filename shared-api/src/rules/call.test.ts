import { isWithheld } from './call';

test.each([
  ...['', 'anonymous', 'Restricted', 'out of area', 'sip:anonymous@192.0.2.1', '0000000000', '+10000000000'],
  ...['+266696687', '266696687', '+1266696687', '+7378742833', '+2562533', '+8656696', '+86282452253'],
])('%j is a withheld number', (callerId) => expect(isWithheld(callerId)).toBe(true));

test.each(['+17378742833', '5125550142', '+26622312345', '100', '1000', '22395'])(
  '%j is a caller',
  (callerId) => expect(isWithheld(callerId)).toBe(false),
);
