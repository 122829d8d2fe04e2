import { openTab } from '../../../cypress/journeys/lines';
import {
  button,
  click,
  element,
  inside,
  link,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import type { Tour } from './Tour';

export const businessTours: Tour[] = [
  {
    title: "a business's users, groups and locations",
    account: 'partner',
    stops: {
      users: [
        visit('/ring_groups/all?q=600'),
        click(inside(element('row', /Adeyemi Plumbing/), link('Reception'))),
        see(text(/^Viewing/)),
        visit('/users/customer'),
        see(text('Nora Castillo (101)')),
      ],
      'new user': [click(button('Add User')), see(element('combobox', 'Line'))],
      'deleting a user': [
        click(button('Cancel')),
        click(button('Actions for Nora Castillo')),
        click(element('menuitem', 'Delete')),
        see(element('checkbox', 'Keep their settings on the line')),
      ],
      'user groups': [visit('/user_groups/customer'), see(text('Front Office'))],
      'default settings': [openTab('Default Settings'), see(region('Management'))],
      permissions: [openTab('Permissions'), see(text(/^Members may change/))],
      locations: [visit('/locations/customer'), see(text('Main Office'))],
      'new location': [click(button('Add Location')), see(element('checkbox', 'Reception (600)'))],
    },
  },
];
