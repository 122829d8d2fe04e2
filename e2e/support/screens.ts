import type { DemoAccount } from '../../cypress/journeys/signIn';
import {
  button,
  click,
  element,
  fill,
  heading,
  link,
  region,
  see,
  text,
  visit,
  type Step,
} from '../../cypress/journeys/steps';

interface Tour {
  title: string;
  account?: DemoAccount;
  /** The steps that reach each screen from the one before. */
  stops: Record<string, Step[]>;
}

const rowsShown = see(element('navigation', 'Pages'));

/** Every screen and dialog, for the checks that all of them must pass. */
export const screens: Tour[] = [
  {
    title: 'the pages before sign-in',
    stops: { 'sign-in': [visit('/pages/auth/login'), see(heading('Sign in'))] },
  },
  {
    title: "the staff's screens",
    account: 'partner',
    stops: {
      overview: [see(region('SIP Devices'))],
      'not found': [visit('/nowhere'), see(heading('Page not found'))],
      customers: [visit('/customers?show=search&q=customer@demo.example'), rowsShown],
      customer: [click(element('cell', /Núñez/)), see(region('Linked Devices'))],
      lines: [visit('/phone-lines?show=filter'), rowsShown],
      devices: [visit('/devices'), rowsShown],
      'add device': [click(button('Add New')), see(element('dialog', /./))],
      numbers: [visit('/numbers'), rowsShown],
      'buy numbers': [
        click(link('Buy Numbers')),
        fill('Area Code', '512'),
        click(button('Search')),
        rowsShown,
      ],
      plans: [visit('/plans'), rowsShown],
      'wizard profile': [
        visit('/wizard/new-customer'),
        click(button('Next')),
        see(element('textbox', 'Email')),
      ],
    },
  },
  {
    title: "the end user's screens",
    account: 'customer',
    stops: {
      home: [see(heading(/Welcome back/))],
      devices: [visit('/devices'), see(text(/^online$/i))],
    },
  },
];
