import {
  button,
  choose,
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
      note: [click(button('Add note')), dialogShown],
      suspension: [
        click(button('Cancel')),
        choose('Status', 'Suspended'),
        see(text(/lines stop making calls/)),
      ],
      'edit profile': [click(button('Cancel')), click(button('Edit Profile')), dialogShown],
      addresses: [click(button('Cancel')), click(element('tab', 'Addresses')), see(text('Default'))],
      'address menu': [click(button(/^Actions for/)), see(element('menuitem', 'Edit'))],
      'edit address': [click(element('menuitem', 'Edit')), dialogShown],
      'move E-911': [
        click(button('Cancel')),
        click(button(/^Actions for/)),
        click(element('menuitem', 'Move E-911')),
        see(element('combobox', 'Send them instead to')),
      ],
      timeline: [
        click(button('Cancel')),
        click(element('tab', 'Timeline')),
        see(element('tabpanel', 'Timeline')),
      ],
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
      'delete customers': [click(button('No')), click(button('Delete')), see(text(/lines stop/))],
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
