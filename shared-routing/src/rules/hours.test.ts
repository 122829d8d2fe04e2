import { sampleSchedule } from '../testing/sampleLines';
import { stateAt } from './hours';

const losAngeles = { timezone: 'America/Los_Angeles' };
const night = { hours: [{ day: 'sat', from: '22:00', to: '02:00' }] };
const daily = (from, to) => ({
  hours: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'].map((day) => ({ day, from, to })),
});
const keeping = (holiday) => ({ ...daily('00:00', '24:00'), us_holidays: [holiday] });

test.each([
  ['in its own zone in winter', losAngeles, '2027-01-04T16:30-08:00', 'open'],
  ['in its own zone in summer', losAngeles, '2027-07-12T16:30-07:00', 'open'],
  ['in the first minute', {}, '2027-01-04T08:00-06:00', 'open'],
  ['a second before', {}, '2027-01-04T07:59:59-06:00', 'closed'],
  ['at closing time', {}, '2027-01-04T17:00-06:00', 'closed'],
  ['on a day without hours', {}, '2027-01-05T10:00-06:00', 'closed'],
  ['before midnight', night, '2027-01-02T23:59-06:00', 'open'],
  ['at midnight', night, '2027-01-03T00:00-06:00', 'open'],
  ['after midnight', night, '2027-01-03T01:00-06:00', 'open'],
  ['once the night is over', night, '2027-01-03T02:00-06:00', 'closed'],
  ['early on the day of a night', night, '2027-01-02T01:00-06:00', 'closed'],
  ['in the hour that comes twice', night, '2027-11-07T01:30-06:00', 'open'],
  ['round the clock', daily('00:00', '00:00'), '2027-01-05T23:59-06:00', 'open'],
  ['on a holiday', { holidays: [{ date: '2027-01-04' }] }, '2027-01-04T10:00-06:00', 'holiday'],
  [
    'late on a holiday, when UTC has the next day',
    { holidays: [{ date: '2027-01-04' }] },
    '2027-01-04T23:00-06:00',
    'holiday',
  ],
  [
    "in the rest of a holiday's night",
    { ...night, holidays: [{ date: '2027-01-02' }] },
    '2027-01-03T01:00-06:00',
    'closed',
  ],
  ['closed for today', { closed_on: '2027-01-04' }, '2027-01-04T10:00-06:00', 'closed'],
  ['a week after that', { closed_on: '2027-01-04' }, '2027-01-11T10:00-06:00', 'open'],
  ['on Thanksgiving', keeping('thanksgiving'), '2027-11-25T10:00-06:00', 'holiday'],
  [
    'on the day after, in a November that begins on a Friday',
    keeping('after_thanksgiving'),
    '2030-11-29T10:00-06:00',
    'holiday',
  ],
  ['on Memorial Day', keeping('memorial'), '2027-05-31T10:00-05:00', 'holiday'],
  ['a week before it', keeping('memorial'), '2027-05-24T10:00-05:00', 'open'],
  ['on the Monday after a Sunday 4 July', keeping('independence'), '2027-07-05T10:00-05:00', 'holiday'],
  [
    "on the Friday before a Saturday New Year's Day",
    keeping('new_year'),
    '2027-12-31T10:00-06:00',
    'holiday',
  ],
])('a schedule %s', (_, changes, time, state) => {
  expect(stateAt(sampleSchedule(changes), Date.parse(time))).toBe(state);
});
