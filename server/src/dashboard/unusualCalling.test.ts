import { isUnusual, usualMinutes } from './unusualCalling';

test.each([
  // Minutes today, minutes in the 30 days before, days as a customer; then their usual, and the verdict.
  ['just under the floor, having never called', 59.9, 0, 400, 0, false],
  ['at the floor, having never called', 60, 0, 400, 0, true],
  ['far above their usual, but under the floor', 50, 30, 400, 1, false],
  ['just under five times their usual', 99, 600, 400, 20, false],
  ['five times their usual', 100, 600, 400, 20, true],
  ['a heavy caller on an ordinary day', 900, 24_000, 400, 800, false],
  ['a new customer who calls as much every day', 100, 300, 3, 100, false],
  ['a customer who joined yesterday evening', 100, 40, 0.2, 40, false],
  ['a customer who joined today', 100, 0, -0.5, 0, true],
])('%s', (_, minutesToday, minutesBefore, daysAsCustomer, usual, verdict) => {
  const calling = { minutesToday, minutesBefore, daysAsCustomer };
  expect([usualMinutes(calling), isUnusual(calling)]).toEqual([usual, verdict]);
});
