import {
  button,
  click,
  element,
  fill,
  link,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

const endUserOnly = visit('/customers?show=search&q=customer@demo.example');
const questionShown = see(element('alertdialog', /./));

export const customerTours: Tour[] = [
  {
    title: "the customers' screens",
    account: 'partner',
    stops: {
      customers: [endUserOnly, rowsShown],
      customer: [click(link(/Núñez/)), see(region('Linked Devices'))],
      'edit profile': [click(button('Edit Profile')), dialogShown],
      addresses: [click(button('Cancel')), click(element('tab', 'Addresses')), see(text('Default'))],
      'address menu': [click(button(/^Actions for/)), see(element('menuitem', 'Edit'))],
      'edit address': [click(element('menuitem', 'Edit')), dialogShown],
      'wizard profile': [
        visit('/wizard/new-customer'),
        click(button('Next')),
        see(element('textbox', 'Email')),
      ],
    },
  },
  {
    title: "the customer list's dialogs",
    account: 'partner',
    stops: {
      'selected customers': [endUserOnly, click(element('checkbox', /^Select Núñez/))],
      'enable portal': [click(button('Enable portal')), questionShown],
      'delete customers': [click(button('No')), click(button('Delete')), questionShown],
      'add customer': [click(button('Cancel')), click(button('Add New')), dialogShown],
      'tax lookup': [click(button('Cancel')), click(button('Tax Rate Lookup')), dialogShown],
      'tax preview': [
        fill('ZIP Code', '78701'),
        fill('Amount', '29.99'),
        click(button('Calculate')),
        see(text('No tax rates for ZIP code 78701')),
      ],
    },
  },
];
