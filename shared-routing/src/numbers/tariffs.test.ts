import { costTypeOf, isPremium } from './tariffs';

const inArea = (code: string) => `+1${code}5550123`;

test.each(['900', '976', '500', '521', '533', '544', '566', '577', '588', '600', '622', '700'])(
  'the area code %s is premium',
  (code) => expect([isPremium(inArea(code)), costTypeOf(inArea(code))]).toEqual([true, 'premium']),
);

test.each(['787', '939', '340', '671', '670', '684', '416', '501', '512', '539', '551', '557', '572', '601'])(
  'the area code %s is an ordinary domestic one',
  (code) => expect([isPremium(inArea(code)), costTypeOf(inArea(code))]).toEqual([false, 'local']),
);

test.each([
  ['+15129760123', true, 'premium'],
  ['+17879760123', true, 'premium'],
  ['+18009760123', false, 'tollfree'],
  ['+15125550976', false, 'local'],
  ['+18765550123', false, 'international'],
  ['+442079460123', false, 'international'],
  ['+449098790123', true, 'international'],
  ['+979123456789', true, 'international'],
])('%s: premium is %s, and it is logged as %s', (number, premium, type) => {
  expect([isPremium(number), costTypeOf(number)]).toEqual([premium, type]);
});
