import { askWhatHappens, openTab } from '../../../cypress/journeys/lines';
import {
  button,
  click,
  containing,
  element,
  inside,
  link,
  press,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { rowsShown, type Tour } from './Tour';

export const extensionTours: Tour[] = [
  {
    title: 'a dial plan',
    account: 'partner',
    stops: {
      "every customer's extensions": [visit('/extensions/all'), rowsShown],
      'a ring group': [
        visit('/ring_groups/all?q=600'),
        click(inside(element('row', /^Reception Adeyemi Plumbing/), link('Reception'))),
        see(region('Details')),
      ],
      'its call plan': [...askWhatHappens('212-555-0177'), see(element('list', 'Steps'))],
      'its form': [
        press('Escape'),
        click(button('Edit ring group')),
        see(button(containing('Remove Front Desk'))),
      ],
      'ring groups': [visit('/ring_groups/customer'), see(link('Reception'))],
      reports: [openTab('Reports'), see(inside(element('tabpanel', 'Reports'), text('Reception')))],
      extensions: [visit('/extensions/lines'), see(text('Front Desk'))],
      bridges: [visit('/extensions/conference_bridges'), see(text('Team Meeting'))],
      'a bridge': [click(link('700')), see(region('Options'))],
      trunks: [visit('/siptrunks/customer'), see(region('All Trunks'))],
    },
  },
];
