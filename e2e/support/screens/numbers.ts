import {
  button,
  click,
  element,
  fill,
  inside,
  link,
  press,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

/** The primary number of one of the end user's lines. The tour only looks at it. */
const number = '(512) 555-0180';
const findNumber = visit(`/numbers?q=${encodeURIComponent(number)}`);

export const numberTours: Tour[] = [
  {
    title: "the numbers' screens",
    account: 'partner',
    stops: {
      numbers: [visit('/numbers'), rowsShown],
      'unproven number': [
        visit('/numbers/unproven'),
        click(link('(406) 555-0155')),
        see(button('Call with a code')),
      ],
      'buy numbers': [
        press('Escape'),
        click(link('Buy Numbers')),
        fill('Area Code', '512'),
        click(button('Search')),
        rowsShown,
      ],
      'rate center suggestions': [fill('Ratecenter', 'san'), see(element('option', /^SAN DIEGO/))],
    },
  },
  {
    title: "a number's panel and dialogs",
    account: 'partner',
    stops: {
      'number details': [findNumber, click(link(number)), see(region('Assignment'))],
      'number dialog': [click(button('Change')), see({ label: 'Phone Line' })],
      'number E-911': [
        click(button('Cancel')),
        click(element('tab', /^E-911/)),
        see({ label: 'Enable E-911' }),
      ],
      'number history': [click(element('tab', 'History')), see(element('table', 'Held By'))],
      'number menu': [click(button('Number actions')), see(element('menuitem', 'Delete Number'))],
      'disconnection warning': [
        click(element('menuitem', 'Unassign from Customer')),
        see(text(/loses its primary number/)),
      ],
      'assign numbers': [
        findNumber,
        click(element('checkbox', `Select ${number}`)),
        click(button('Assign')),
        see(element('listbox', /./)),
      ],
      'number selector': [
        click(button('Cancel')),
        click(link(number)),
        click(inside(region('Assignment'), link('Núñez Family Dental'))),
        click(button('Add number')),
        click(element('menuitem', 'From inventory')),
        see(element('radio', /555/)),
      ],
      'external number': [
        click(button('Cancel')),
        click(button('Add number')),
        click(element('menuitem', 'External number')),
        dialogShown,
      ],
    },
  },
  {
    title: "a customer's change of an emergency address",
    account: 'customer',
    stops: {
      'own emergency address': [
        visit('/numbers'),
        click(inside(region(number), button('Change address'))),
        see({ label: 'Street Name' }),
      ],
    },
  },
];
