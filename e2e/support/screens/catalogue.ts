import {
  button,
  choose,
  click,
  element,
  link,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

const priced = see(element('group', 'Renewal'));

export const catalogueTours: Tour[] = [
  {
    title: "the catalogue's screens",
    account: 'partner',
    stops: {
      'new plan': [visit('/plans'), click(button('Add a plan')), dialogShown],
      'add-ons': [visit('/addons'), rowsShown],
      'new add-on': [
        click(button('Create an addon')),
        choose('Type', 'Fax to e-mail'),
        click(element('radio', 'Metered per page')),
      ],
      coupons: [visit('/coupons'), rowsShown],
      'new coupon': [click(button('New coupon')), click(element('radio', 'Each specified item'))],
    },
  },
  {
    title: "the subscriptions' screens",
    account: 'partner',
    stops: {
      subscriptions: [visit('/subscriptions'), rowsShown],
      subscription: [
        visit('/subscriptions/active?q=customer@demo.example'),
        click(link(/^Núñez Family Dental/)),
        see(region('Sold At')),
        see(region('Current customer')),
        priced,
      ],
      'change subscription': [click(button('Change')), see({ label: 'Base Plan' })],
      'new subscription': [visit('/subscriptions/new'), see(text(/^Choose a customer and a base plan/))],
      'unbilled customers': [visit('/subscriptions/unbilled'), rowsShown],
    },
  },
];
