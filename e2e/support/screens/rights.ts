import { openOffice } from '../../../cypress/journeys/rights';
import { button, click, element, heading, link, see, text, visit } from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

const open = (name: RegExp) => [...openOffice, click(link(name))];

export const rightsTours: Tour[] = [
  {
    title: "the screens of an office's administrator",
    account: 'manager',
    stops: {
      office: openOffice,
      'ring groups': [...open(/^Ring groups/), see(text('Appointments'))],
      greetings: [...open(/^Greetings/), see(button('Upload a greeting'))],
      users: [...open(/^Users/), rowsShown],
      names: [...open(/^Names/), rowsShown],
      keys: [...open(/^Keys/), see({ label: 'Phone' })],
    },
  },
  {
    title: 'deletions, bulk changes and webhooks',
    account: 'partner',
    stops: {
      'recently deleted': [visit('/deleted'), see(heading('Recently deleted'))],
      'bulk changes': [visit('/bulk-changes'), see(heading('Bulk changes'))],
      'new webhook': [
        visit('/partner/settings?tab=webhooks'),
        click(button('New webhook')),
        dialogShown,
        see(element('checkbox', 'call.ended')),
      ],
    },
  },
];
