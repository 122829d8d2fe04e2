import { signIn } from './signIn';
import {
  attach,
  button,
  choose,
  click,
  element,
  inside,
  link,
  navigate,
  notSee,
  region,
  see,
  text,
  visit,
  type Step,
} from './steps';

/** 25 seats under a title, with a header that the portal cannot guess. */
export function seatsFile({ badRow }: { badRow?: number } = {}): string {
  const seats = Array.from({ length: 25 }, (_, index) => {
    const serial = 10 + index;
    const mac = index + 3 === badRow ? '02-00-5E-90' : `02-00-5E-90-00-${serial}`;
    return `desk@almon.example;Almon Undertakers;Seat ${serial};1${serial};(219) 555-01${serial};${mac};T54W;1 Lincolnway, La Porte, IN 46350`;
  });
  return ['Our seats', 'E-mail;Company;Name;Ext;Rings on;MAC;Model;Address', ...seats].join('\r\n');
}

const previewSeats = (file: string): Step[] => [
  attach('File', 'seats.csv', file),
  click(button('Preview')),
  see(text(/^No column holds number/)),
  choose('Rings on', 'Number'),
];

/** Rows of one import tie on their time, so the last of them is looked up: it may be on either page. */
const findAll = (path: string, prefix: string, last: string): Step[] => [
  visit(`${path}?q=${prefix}`),
  see(text(/of 25$/)),
  visit(`${path}?q=${last.replace(/\W/g, '')}`),
  see(link(last)),
];

export const importJourneys: Record<string, Step[]> = {
  'staff import 25 seats, and find 25 lines with their numbers and devices': [
    ...signIn('rival'),
    navigate('Import'),
    click(element('tab', 'Seats')),
    see(text(/^One row for each seat/)),
    ...previewSeats(seatsFile({ badRow: 17 })),
    see(inside(region('Errors'), element('row', /^17 MAC Invalid MAC format/))),
    notSee(button(/^Import \d/)),

    ...previewSeats(seatsFile()),
    click(button('Import 25 rows')),
    see(text(/^Imported: 25\./)),
    ...findAll('/phone-lines', '219555', '(219) 555-0134'),
    ...findAll('/numbers', '219555', '(219) 555-0134'),
    ...findAll('/devices', '02005E90', '02:00:5E:90:00:34'),
  ],
  'staff import devices from the add dialog': [
    ...signIn('rival'),
    visit('/devices'),
    click(button('Add New')),
    click(element('tab', 'CSV Import')),
    attach('File', 'devices.csv', 'mac,model\n02005e910001,HT802'),
    click(button('Preview')),
    click(button('Import 1 row')),
    see(link('02:00:5E:91:00:01')),
  ],
};
