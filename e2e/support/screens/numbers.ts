import { button, click, fill, link, visit } from '../../../cypress/journeys/steps';
import { rowsShown, type Tour } from './Tour';

export const numberTours: Tour[] = [
  {
    title: "the numbers' screens",
    account: 'partner',
    stops: {
      numbers: [visit('/numbers'), rowsShown],
      'buy numbers': [
        click(link('Buy Numbers')),
        fill('Area Code', '512'),
        click(button('Search')),
        rowsShown,
      ],
    },
  },
];
