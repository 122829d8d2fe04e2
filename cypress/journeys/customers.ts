import { signIn, signOut, submitCredentials } from './signIn';
import {
  arrive,
  button,
  choose,
  click,
  element,
  fill,
  followMail,
  heading,
  inside,
  link,
  navigate,
  notSee,
  region,
  reload,
  see,
  text,
  type Step,
} from './steps';

const question = element('alertdialog', /./);
const email = 'mae.jemison@mail.example';
const password = 'Chosen-by-Mae1';

function addCustomer(firstName: string, lastName: string, address: string): Step[] {
  return [
    navigate('Customers'),
    click(button('Add New')),
    fill('First Name', firstName),
    fill('Last Name', lastName),
    fill('Email', address),
    // It starts ticked.
    click({ label: 'Web Portal Access' }),
    click(button('Save')),
    see(heading(`${firstName} ${lastName}`)),
  ];
}

function addAddress(streetNumber: string): Step[] {
  return [
    click(button('Add Address')),
    fill('Street Number', streetNumber),
    fill('Street Name', 'Main St'),
    fill('City', 'Hampton'),
    choose('State', 'Virginia'),
    fill('Postal Code', '23666'),
    click(button('Save')),
    see(inside(region('Addresses'), text(`${streetNumber} Main St`))),
  ];
}

export const customersJourneys: Record<string, Step[]> = {
  'a customer is given portal access, follows the mailed link and signs in': [
    ...signIn('partner'),
    ...addCustomer('Mae', 'Jemison', email),
    see(text('No access')),
    navigate('Customers'),
    click(element('checkbox', 'Select Mae Jemison')),
    click(button('Enable portal')),
    click(inside(question, button('Yes'))),
    see(text('Portal access enabled for selected customer(s)')),
    ...signOut,

    followMail(email),
    fill('Password', password),
    fill('Password (Confirm)', password),
    click(button('Set password')),
    see(text('Your password is set. Sign in with it.')),
    ...submitCredentials(email, password),
    arrive(/^\/home$/),
    see(button('Account: Mae Jemison')),
  ],

  'staff edit a customer and their addresses, then delete them': [
    ...signIn('partner'),
    ...addCustomer('Mary', 'Winston', 'mary.winston@mail.example'),
    choose('Status', 'Suspended'),
    see(inside(question, text('Mary Winston'))),
    click(inside(question, button('Suspend'))),
    see(text('✓ saved')),
    click(button('Edit Profile')),
    fill('Last Name', 'Jackson'),
    click(button('Save')),
    see(inside(region('Current customer'), text(/Mary Jackson/))),

    click(button('Add note')),
    fill('Note', 'Moving in May.'),
    click(button('Save')),
    see(inside(region('Staff Notes'), text('Moving in May.'))),
    click(element('tab', 'Timeline')),
    see(inside(element('tabpanel', 'Timeline'), text(/added a note on customer/))),

    click(element('tab', 'Addresses')),
    ...addAddress('10'),
    ...addAddress('20'),
    click(button(/^Actions for 20 Main St/)),
    click(element('menuitem', 'Make default')),
    see(text('Default address updated')),
    reload(),
    see(element('cell', /^20 Main St Default/)),

    navigate('Customers'),
    click(element('checkbox', 'Select Mary Jackson')),
    click(button('Delete')),
    click(inside(question, button('OK'))),
    see(text('Customer(s) removed successfully')),
    notSee(link('Mary Jackson')),
    notSee(region('Current customer')),
  ],
};
