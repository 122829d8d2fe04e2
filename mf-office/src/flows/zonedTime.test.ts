import { instantIn } from './zonedTime';

test.each([
  ['2027-01-04T16:30', '2027-01-05T00:30:00.000Z'],
  ['2027-07-06T16:30', '2027-07-06T23:30:00.000Z'],
  ['2027-03-14T08:00', '2027-03-14T15:00:00.000Z'],
])('%s in Los Angeles is %s', (shown, instant) => {
  expect(instantIn('America/Los_Angeles', shown)).toBe(instant);
});
