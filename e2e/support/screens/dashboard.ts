import { chart } from '../../../cypress/journeys/dashboard';
import { button, click, element, link, see, text, visit } from '../../../cypress/journeys/steps';
import type { Tour } from './Tour';

export const dashboardTours: Tour[] = [
  {
    title: 'dashboards',
    account: 'partner',
    stops: {
      overview: [see(link(/^Trunks \d/)), see(link(/no E-911 address/)), chart('Calls')],
      'a chart as a table': [click(button('Table')), see(element('table', 'Calls'))],
      'team members': [click(element('tab', 'Team Members')), see(text('readonly@demo.example'))],
      "a card's menu": [
        click(element('tab', 'Home')),
        click(button('Residential menu')),
        see(element('menuitem', 'List phone lines')),
      ],
      'failed jobs': [
        visit('/dashboard-overview'),
        click(link(/^1 job was given up/)),
        click(element('checkbox', /^Select Notification mail/)),
        see(button('Run again')),
      ],
      activity: [visit('/dashboard-activity'), chart('Registered devices')],
      analytics: [visit('/dashboard-analytics?days=90'), chart('Sessions')],
    },
  },
];
