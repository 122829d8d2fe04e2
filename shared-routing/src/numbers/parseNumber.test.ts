import { parseNumber, parseReportedNumber } from './parseNumber';

test.each([
  '5125550142',
  '15125550142',
  '+15125550142',
  '(512) 555-0142',
  ' 512.555.0142 ',
  '+1 512-555-0142',
  '\u202d(512) 555-0142\u202c',
  '\u200e+1\u00a0512\u2011555\u20110142',
  '５１２５５５０１４２',
  'tel:+1-512-555-0142',
])('%j is the same North American number', (spelling) =>
  expect(parseNumber(spelling)).toEqual({
    number: '15125550142',
    number_display: '(512) 555-0142',
    number_national: '5125550142',
  }),
);

test.each(['+442079460123', '442079460123', '44 20 7946 0123', '011 44 20 7946 0123', '+44 (0)20 7946 0123'])(
  '%j is kept whole',
  (spelling) =>
    expect(parseNumber(spelling)).toEqual({
      number: '442079460123',
      number_display: '+44 20 7946 0123',
      number_national: '2079460123',
    }),
);

test.each(['', '555-0142', '310-0142', '512555014', '512-555-0142 x12', 'call 5125550142', '+'])(
  '%j is refused',
  (text) => expect(parseNumber(text)).toBeUndefined(),
);

test.each([
  '(512) 555-01422',
  '51255501422',
  '8185550142101',
  '442555014212',
  '913125550142',
  '312-555-01422',
  '(919) 876-5432 10',
  '352555014',
  '1512555014',
])('%j has a digit too many or too few, and is no number abroad', (text) =>
  expect(parseNumber(text)).toBeUndefined(),
);

test("a program's digits may be any country's", () => {
  expect(parseReportedNumber('33199001234')?.number_display).toBe('+33 1 99 00 12 34');
});
