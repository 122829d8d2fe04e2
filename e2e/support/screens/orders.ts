import {
  button,
  click,
  element,
  fill,
  heading,
  link,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

export const orderTours: Tour[] = [
  {
    title: 'porting, device orders and support',
    account: 'partner',
    stops: {
      'port orders': [visit('/porting'), rowsShown],
      'port in': [click(button('Port In')), dialogShown],
      'rejected port order': [
        click(button('Cancel')),
        click(link('(406) 555-0121')),
        see(button('Edit order')),
      ],
      'port filing': [click(button('File with carrier')), see({ label: 'Person Who Signed' })],
      'device orders': [visit('/orders/devices'), rowsShown],
      'new device order': [click(button('New order')), see({ label: 'Quantity' })],
      'getting started': [visit('/support'), see(heading('Get a number'))],
      knowledgebase: [
        click(element('tab', 'Knowledgebase')),
        fill('Search the articles', '*72'),
        see(text('1 article')),
      ],
      'new webinar': [visit('/partner/settings?tab=webinars'), click(button('Add link')), dialogShown],
    },
  },
];
