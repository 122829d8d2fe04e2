import { outcomeOf } from './dial';

test.each([
  ['a busy number', 'BUSY', '17', false, 'busy'],
  ['a phone that declines', 'CHANUNAVAIL', '21', true, 'busy'],
  ['a carrier that declines', 'CHANUNAVAIL', '21', false, 'failed'],
  ['a phone that has gone', 'CHANUNAVAIL', '20', true, 'offline'],
  ['a phone that rings out', 'NOANSWER', '19', true, 'no_answer'],
  ['congestion', 'CONGESTION', '34', true, 'failed'],
])('%s (%s, cause %s) leads on as it should', (_, status, cause, hasPhones, outcome) => {
  expect(outcomeOf(status, cause, hasPhones)).toBe(outcome);
});
