import { signIn, signOut } from './signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  heading,
  holdAPhone,
  inside,
  link,
  navigate,
  notSee,
  press,
  region,
  reload,
  see,
  seeValue,
  text,
  visit,
  type Step,
} from './steps';

const number = '(512) 555-0174';
const card = region('Office Manager · 102');
const forwarding = inside(card, element('switch', 'Call Forwarding'));

const forwardFromAPhone: Step[] = [
  holdAPhone(),
  ...signIn('customer'),
  click(forwarding),
  fill('Phone number', '+44 20 7946 0123'),
  click(button('Turn on')),
  see(text(/international calling is off/)),
  fill('Phone number', '737.555.0163'),
  click(button('Turn on')),
  see(text('Call Forwarding is on')),
  see(inside(card, text('To (737) 555-0163'))),
  ...signOut,

  ...signIn('partner'),
  visit('/phone-lines?q=5125550174'),
  click(link(/^Office Manager · 102/)),
  click(element('tab', 'Forwarding')),
  seeValue({ label: 'Always forward to' }, '(737) 555-0163'),
  click(button('Quick panel')),
  click(element('tab', 'Audit Trail')),
  see(text(/Elena Núñez changed the forwarding of line/)),
  press('Escape'),
  ...signOut,

  ...signIn('customer'),
  click(forwarding),
  see(text('Call Forwarding is off')),
];

const keepOwnRecords: Step[] = [
  ...signIn('customer'),
  navigate('Contacts'),
  click(button('Add contact')),
  fill('Name', 'Zoë Whitfield'),
  fill('Phone number', '+1 646 555 0177'),
  click(button('Save')),
  see(element('cell', '(646) 555-0177')),
  click(button('Delete Zoë Whitfield')),
  click(inside(element('alertdialog', /^Delete/), button('Delete'))),
  see(text('Deleted the contact')),
  notSee(element('cell', '(646) 555-0177')),

  navigate('Numbers'),
  fill(`Name of ${number}`, 'Reception'),
  press('Enter'),
  see(text('Saved the name')),
  reload(),
  seeValue({ label: `Name of ${number}` }, 'Reception'),
  navigate('Lines'),
  click(link(number)),
  see(heading('Office Manager · 102')),
  see(element('tab', 'Speed Dial')),
  notSee(element('tab', 'Advanced')),

  navigate('Settings'),
  choose('Time Zone', 'America/Chicago'),
  click(button('Save')),
  see(text('Saved settings')),
  reload(),
  seeValue({ label: 'Time Zone' }, 'America/Chicago'),
];

export const endUserJourneys: Record<string, Step[]> = {
  'a customer turns forwarding on from a phone, and staff see it in the audit trail': forwardFromAPhone,
  'a customer keeps contacts, names a number and chooses a time zone': keepOwnRecords,
};
