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

const callReport = [
  'calldate,src,dst,duration,billsec,disposition,did',
  '2026-03-01 09:00:00,2125550100,600,65,60,ANSWERED,5125550174',
].join('\n');

export const importTours: Tour[] = [
  {
    title: 'imports',
    account: 'partner',
    stops: {
      'call history': [visit('/imports?tab=calls'), see({ label: 'Time zone of the file' })],
      'undoing an import of calls': [
        attach('File', 'report.csv', callReport),
        choose('Time zone of the file', 'UTC'),
        click(button('Preview')),
        click(button('Import 1 row')),
        click(button(/^Undo the import/)),
        see(text('1 call is removed')),
      ],
      'seats with an error': [
        click(button('Undo import')),
        see(text('No call history has been imported')),
        click(element('tab', 'Seats')),
        see(text(/^One row for each seat/)),
        attach('File', 'seats.csv', seatsFile({ badRow: 17 })),
        click(button('Preview')),
        choose('Rings on', 'Number'),
        see(region('The first rows')),
      ],
      'a number that differs': [
        click(element('tab', 'Numbers')),
        see(text(/^One row for each number/)),
        attach('File', 'numbers.csv', 'number,name\n5125550174,Front porch'),
        click(button('Preview')),
        see(region('Differences from what is here')),
      ],
    },
  },
];
