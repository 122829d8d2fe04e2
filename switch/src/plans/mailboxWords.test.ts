import { countOfNew, fixedZone } from './mailboxWords';

test.each([
  ['en', 0, 'vm-youhave vm-no vm-INBOX vm-messages'],
  ['en', 1, 'vm-youhave 1 vm-INBOX vm-message'],
  ['es', 0, 'vm-youhaveno vm-messages vm-INBOXs'],
  ['es', 1, 'vm-youhave digits/1M vm-message vm-INBOX'],
  ['es', 2, 'vm-youhave 2 vm-messages vm-INBOXs'],
])('in %s, a count of %d is said as %s', (language, count, words) => {
  expect(countOfNew(language, count).join(' ')).toBe(words);
});

test.each([
  ['US/Central', '2027-01-15', 'BOX+06:00'],
  ['US/Central', '2027-07-15', 'BOX+05:00'],
  ['Asia/Kolkata', '2027-01-15', 'BOX-05:30'],
  ['UTC', '2027-01-15', /^BOX[+-]00:00$/],
])('%s on %s is %s', (zone, day, spelled) => {
  expect(fixedZone(zone, new Date(day))).toMatch(spelled);
});
