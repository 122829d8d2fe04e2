import { button, click, element, link, region, see, visit } from '../../../cypress/journeys/steps';
import { rowsShown, type Tour } from './Tour';

export const customerTours: Tour[] = [
  {
    title: "the customers' screens",
    account: 'partner',
    stops: {
      customers: [visit('/customers?show=search&q=customer@demo.example'), rowsShown],
      customer: [click(link(/Núñez/)), see(region('Linked Devices'))],
      'wizard profile': [
        visit('/wizard/new-customer'),
        click(button('Next')),
        see(element('textbox', 'Email')),
      ],
    },
  },
];
