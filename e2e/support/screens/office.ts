import { openTab } from '../../../cypress/journeys/lines';
import {
  button,
  click,
  element,
  fill,
  link,
  press,
  region,
  see,
  text,
  visit,
  type Step,
} from '../../../cypress/journeys/steps';
import type { Tour } from './Tour';

export const openDemoQueue: Step[] = [
  visit('/ring_groups/all?q=Appointments'),
  click(link('Appointments')),
  see(text(/^Viewing/)),
  see(region('Waiting Now')),
];
export const openDemoFlow: Step[] = [...openDemoQueue, visit('/call_flows'), see(button('Menu Main menu'))];

export const tryCall = (time: string, keys = ''): Step[] => [
  fill('Time', time),
  fill('Keys pressed', keys),
  click(button('Show its path')),
  see(element('list', 'Path of the call')),
];

export const officeTours: Tour[] = [
  {
    title: "an office's call flows",
    account: 'partner',
    stops: {
      'a queue': openDemoQueue,
      'a flow': [visit('/call_flows'), see(button('Menu Main menu'))],
      'a trial call': tryCall('2027-01-05T10:00', '1'),
      'repointing a way': [click(button(/^Closed, to/)), see(button('New menu'))],
      'a menu': [click(button('Menu Main menu')), see(element('combobox', 'Key 3'))],
      'a schedule': [
        press('Escape'),
        click(button('Schedule Office hours')),
        see(element('combobox', 'While open')),
      ],
      wizard: [press('Escape'), click(button('Set up an office')), see(element('combobox', 'Main number'))],
      schedules: [press('Escape'), openTab('Schedules'), see(button('Edit Office hours'))],
      menus: [openTab('Menus'), see(button('Edit Main menu'))],
      mailboxes: [openTab('Shared Mailboxes'), see(link('Greeting and PIN'))],
      music: [openTab('Music on Hold'), see(button('Upload music'))],
    },
  },
];
