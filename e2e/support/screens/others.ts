import { button, click, element, heading, see, text, visit } from '../../../cypress/journeys/steps';
import { rowsShown, type Tour } from './Tour';

export const otherTours: Tour[] = [
  {
    title: 'the lists of lines and plans',
    account: 'partner',
    stops: { lines: [visit('/phone-lines?show=filter'), rowsShown], plans: [visit('/plans'), rowsShown] },
  },
  {
    title: "the end user's screens",
    account: 'customer',
    stops: {
      home: [see(heading(/Welcome back/)), see(button(/^Play/)), see(element('switch', 'Follow Me'))],
      devices: [visit('/devices'), see(text(/^online$/i))],
      'own lines': [visit('/lines'), rowsShown],
      'own numbers': [visit('/numbers'), see(text('Primary number'))],
      contacts: [visit('/contacts'), rowsShown],
      'new contact': [click(button('Add contact')), see(element('dialog', 'Add contact'))],
    },
  },
];
