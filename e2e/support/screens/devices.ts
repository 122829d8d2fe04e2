import { button, click, visit } from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

export const deviceTours: Tour[] = [
  {
    title: "the devices' screens",
    account: 'partner',
    stops: {
      devices: [visit('/devices'), rowsShown],
      'add device': [click(button('Add New')), dialogShown],
    },
  },
];
