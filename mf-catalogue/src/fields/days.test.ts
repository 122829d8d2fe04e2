import { setViewerTimeZone } from '@patchbay/shared-ui/core';
import { dayOf, endOfDay, startOfDay } from './days';

test.each([
  ['America/Chicago', '2027-03-14', '2027-03-14T06:00:00.000Z', '2027-03-15T04:59:59.000Z'],
  ['Pacific/Auckland', '2027-04-04', '2027-04-03T11:00:00.000Z', '2027-04-04T11:59:59.000Z'],
])('in %s, the clocks change during %s', (zone, day, start, end) => {
  setViewerTimeZone(zone);
  expect([startOfDay(day), endOfDay(day), dayOf(start), dayOf(end)]).toEqual([start, end, day, day]);
});
