import { describeHours, usualHours } from './hours';

test('days in a row with the same hours are told together', () => {
  const saturday = [
    { day: 'sat', from: '13:00', to: '15:00' },
    { day: 'sat', from: '09:00', to: '12:00' },
  ];
  expect(describeHours([...usualHours.filter(({ day }) => day !== 'thu'), ...saturday])).toBe(
    'Mon–Wed 08:00–17:00 · Fri 08:00–17:00 · Sat 09:00–12:00, 13:00–15:00',
  );
});
