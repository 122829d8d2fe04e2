import { seatsFile } from '../../../cypress/journeys/imports';
import {
  attach,
  button,
  choose,
  click,
  element,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import type { Tour } from './Tour';

export const importTours: Tour[] = [
  {
    title: 'imports',
    account: 'partner',
    stops: {
      'call history': [visit('/imports?tab=calls'), see({ label: 'Time zone of the file' })],
      'seats with an error': [
        click(element('tab', 'Seats')),
        see(text(/^One row for each seat/)),
        attach('File', 'seats.csv', seatsFile({ badRow: 17 })),
        click(button('Preview')),
        choose('Rings on', 'Number'),
        see(region('The first rows')),
      ],
    },
  },
];
