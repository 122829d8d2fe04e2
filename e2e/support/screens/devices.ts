import {
  button,
  click,
  element,
  inside,
  link,
  see,
  text,
  visit,
  type Step,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

const mac = /^(\w\w:){5}\w\w$/;
const close = (dialog: string): Step => click(inside(element('dialog', dialog), button('Close')));
const openTab = (name: string): Step[] => [click(element('tab', name)), see(element('tabpanel', name))];
const fromMenu = (item: string): Step[] => [
  click(button('Device actions')),
  click(element('menuitem', item)),
  see(element('dialog', item)),
];

export const deviceTours: Tour[] = [
  {
    title: "the devices' screens",
    account: 'partner',
    stops: {
      devices: [visit('/devices'), rowsShown],
      'add device': [click(button('Add New')), dialogShown],
      inventory: [
        visit('/devices/inventory'),
        rowsShown,
        click(element('checkbox', 'Select all rows on this page')),
        see(button('Unassign')),
      ],
    },
  },
  {
    title: "a device's panel and dialogs",
    account: 'partner',
    stops: {
      panel: [
        // One row: the adapter on the fax line of the demo's end user.
        visit('/devices?q=nunez+family&model_name=contains:ht8'),
        click(link(/^(\w\w:){5}/)),
        see(button('Port 1 settings')),
      ],
      port: [click(button('Port 1 settings')), see(element('combobox', 'Phone Line'))],
      move: [close('Port 1 settings'), click(button('Move')), see(element('combobox', 'Customer'))],
      activity: [
        close('Move to another customer'),
        ...openTab('Activity'),
        see(text('No provisioning requests yet.')),
      ],
      'SIP settings': [...fromMenu('Advanced SIP Settings'), click(element('checkbox', 'Show descriptions'))],
      replace: [close('Advanced SIP Settings'), ...fromMenu('Replace Device')],
      'replace from inventory': [
        click(element('radio', 'A device from inventory')),
        see(element('group', 'Inventory')),
      ],
      configuration: [close('Replace Device'), ...fromMenu('Edit Device')],
      'auto provisioning': openTab('Auto Provisioning'),
      operations: openTab('Operations'),
      selector: [
        close('Edit Device'),
        click(element('tab', 'Details')),
        click(inside(element('dialog', mac), link('Núñez Family Dental'))),
        click(button('Assign device')),
        see(element('group', 'Inventory')),
      ],
    },
  },
];
