import { askWhatHappens } from './lines';
import { buyNumber } from './onboarding';
import { signIn } from './signIn';
import {
  button,
  choose,
  click,
  containing,
  element,
  fill,
  heading,
  inside,
  link,
  navigate,
  press,
  region,
  see,
  text,
  visit,
  type Step,
} from './steps';

const business = 'Lovelace Engines';
const mainNumber = '(314) 555-0101';
const seats = [
  { name: 'Ada King', extension: '101', number: '(314) 555-0102' },
  { name: 'Charles Babbage', extension: '102', number: '(314) 555-0103' },
  { name: 'Mary Somerville', extension: '103', number: '(314) 555-0104' },
];
type Seat = (typeof seats)[number];

const dialog = element('dialog', /./);
const save = click(inside(dialog, button('Save')));
const named = ({ name, extension }: Seat): string => `${name} (${extension})`;
const enter = (extension: string, name: string): Step[] => [
  { action: 'fill', target: inside(dialog, element('textbox', 'Extension')), value: extension },
  { action: 'fill', target: inside(dialog, element('textbox', 'Name')), value: name },
];
const openBusiness = [visit(`/customers/business?q=Lovelace+Engines`), click(link(containing(business)))];

const addBusiness: Step[] = [
  navigate('Customers'),
  click(button('Add New')),
  click(element('radio', 'Business')),
  { action: 'fill', target: element('textbox', /^Business Name/), value: business },
  fill('First Name', 'Ada'),
  fill('Last Name', 'King'),
  fill('Email', 'office@lovelace.example'),
  save,
  see(heading(business)),
];

const addSeat = ({ name, extension, number }: Seat): Step[] => [
  ...buyNumber(number),
  ...openBusiness,
  click(inside(region('Phone Lines'), link(/^Add/))),
  fill('Find a number', number),
  click(element('radio', containing(number))),
  click(button('Save')),
  click(inside(region('Phone Lines'), link(number))),
  // A line rings once it has a phone, or credentials for one.
  click(button('Reveal')),
  see(inside(region('SIP Credentials'), text(/^[0-9a-f]{24}$/))),
  navigate('Extensions'),
  click(button('Add extension')),
  ...enter(extension, name),
  { action: 'choose', target: inside(dialog, element('combobox', 'Line')), option: number },
  save,
  see(element('row', containing(name))),
];

const addUser = (seat: Seat): Step[] => {
  const [first = '', last = ''] = seat.name.split(' ');
  return [
    click(button('Add User')),
    fill('First Name', first),
    fill('Last Name', last),
    fill('Email', `${first.toLowerCase()}@lovelace.example`),
    {
      action: 'choose',
      target: inside(dialog, element('combobox', 'Line')),
      option: `${seat.name} · ${seat.extension}`,
    },
    { action: 'fill', target: inside(dialog, element('textbox', 'Extension')), value: seat.extension },
    save,
    see(text(named(seat))),
  ];
};

const setUpBusiness: Step[] = [
  ...signIn('partner'),
  ...addBusiness,
  ...seats.flatMap(addSeat),
  navigate('Users'),
  ...seats.flatMap(addUser),

  ...buyNumber(mainNumber),
  visit(`/numbers?q=3145550101`),
  click(element('checkbox', `Select ${mainNumber}`)),
  click(button('Assign')),
  fill('Customer', business),
  click(element('option', containing(business))),
  click(inside(dialog, button('Assign'))),
  see(text('Successfully assigned phone number(s) to customer')),

  navigate('Conference Bridges'),
  click(button('Add bridge')),
  ...enter('700', 'Board Room'),
  { action: 'fill', target: element('textbox', /^Participant PIN/), value: '4821' },
  save,
  click(link('700')),
  ...askWhatHappens('212-555-0177'),
  see(text('The caller is asked for a PIN, and joins the conference Board Room (700).')),
  press('Escape'),

  navigate('Ring Groups'),
  click(button('Add ring group')),
  ...enter('600', 'Reception'),
  ...seats.map((seat) => choose('Add a member', named(seat))),
  click(element('checkbox', mainNumber)),
  save,
  click(link('Reception')),
  see(inside(region('Details'), text(mainNumber))),
  ...askWhatHappens('212-555-0177'),
  ...seats.map((seat) => see(inside(element('list', 'Steps'), text(named(seat))))),
  press('Escape'),
];

export const businessJourneys: Record<string, Step[]> = {
  'staff set up a business, whose main number rings its three people': setUpBusiness,
};
