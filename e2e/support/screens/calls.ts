import { button, click, link, region, see, text, visit } from '../../../cypress/journeys/steps';
import { rowsShown, type Tour } from './Tour';

// A row's link is its time for staff, its caller for an end user, and the other party on a phone.
const openBarredCall = [
  click(link(/^\d\d\/\d\d\/\d\d |^\(\d{3}\) |\+442079460321/)),
  see(text('International calling: Yes → No')),
];
const barred = 'result=international_disabled&q=442079460321';

export const callTours: Tour[] = [
  {
    title: 'call logs',
    account: 'partner',
    stops: {
      list: [visit('/cdrs'), rowsShown],
      filter: [click(button('Filter')), see({ label: 'Field' })],
      'a failed call': [visit(`/cdrs/outbound?${barred}`), ...openBarredCall],
      'no match': [visit('/cdrs/all?number=100'), see(text('No call logs found for the specified search'))],
    },
  },
  {
    title: "an end user's call history",
    account: 'customer',
    stops: {
      list: [visit('/logs'), rowsShown],
      'a failed call': [visit(`/logs?${barred}`), ...openBarredCall, see(region('Record'))],
    },
  },
];
