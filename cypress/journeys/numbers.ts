import { buyNumber } from './onboarding';
import { signIn } from './signIn';
import {
  button,
  choose,
  click,
  containing,
  element,
  fill,
  inside,
  link,
  navigate,
  notSee,
  press,
  region,
  see,
  text,
  visit,
  type Step,
} from './steps';

const number = '(314) 555-0117';
const panel = element('dialog', number);
const row = element('row', containing(number));

const createCustomer: Step[] = [
  navigate('Customers'),
  click(link('Wizard Mode')),
  fill('First Name', 'Erna'),
  fill('Last Name', 'Hoover'),
  fill('Email', 'erna.hoover@mail.example'),
  click(button('Next')),
  see(button('Save address')),
  fill('Street Number', '200'),
  fill('Street Name', 'Lamar Blvd'),
  fill('City', 'Austin'),
  fill('Postal Code', '78704'),
  click(button('Save address')),
  see(button('Create new line')),
];

export const numberJourneys: Record<string, Step[]> = {
  'staff buy, assign and disconnect a number': [
    ...signIn('partner'),
    ...buyNumber(number),
    see(inside(region('Your order'), text('In inventory'))),
    ...createCustomer,

    visit('/numbers'),
    click(element('checkbox', `Select ${number}`)),
    click(button('Assign')),
    fill('Customer', 'Erna Hoover'),
    click(element('option', /^Erna Hoover/)),
    click(inside(element('dialog', 'Assign 1 Number'), button('Assign'))),
    see(text('Successfully assigned phone number(s) to customer')),
    see(inside(row, element('img', 'No E-911 Address'))),

    click(inside(row, link('Erna Hoover'))),
    click(inside(region('Phone Numbers'), link(number))),
    click(element('tab', 'E-911 missing')),
    click(element('checkbox', 'Enable E-911')),
    choose('Emergency Address', '200 Lamar Blvd, Austin, TX 78704'),
    click(inside(panel, button('Save'))),
    see(element('tab', 'E-911 confirmed')),

    click(button('Number actions')),
    click(element('menuitem', 'Unassign from Customer')),
    click(inside(element('alertdialog', 'Unassign Number'), button('Unassign'))),
    see(text('Phone number(s) disconnected')),
    click(element('tab', 'Details')),
    see(inside(panel, text(/cannot go to another customer before \d\d\/\d\d\/\d\d/))),
    notSee(inside(panel, button('Assign'))),
    see(inside(panel, button('Give it back to Erna Hoover'))),
    press('Escape'),
    see(inside(region('Phone Numbers'), text('No numbers found.'))),
  ],
};
