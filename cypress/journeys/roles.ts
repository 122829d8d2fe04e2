import { signIn } from './signIn';
import {
  arrive,
  button,
  click,
  element,
  heading,
  inside,
  link,
  navigate,
  notSee,
  press,
  region,
  see,
  seeDisabled,
  text,
  visit,
  type Step,
} from './steps';

export const seeOwnDevices: Step[] = [
  ...signIn('customer'),
  navigate('Devices'),
  see(heading('My Devices')),
  see(text(/^online$/i)),
  notSee(inside(element('navigation', 'Main'), link('Customers'))),
  visit('/customers'),
  arrive(/^\/home$/),
];

const number = '(512) 555-0180';
const mac = /^(\w\w:){5}\w\w$/;
const devicePanel = element('dialog', mac);
const numberPanel = element('dialog', number);
const seeAllDisabled = (...names: string[]): Step[] => names.map((name) => seeDisabled(button(name)));

/** Selects a list's rows, to see that nothing can be done with them. */
function lookAtList(name: string, controls: string[], bulkActions: string[]): Step[] {
  return [
    navigate(name),
    see(heading(name)),
    see(element('checkbox', /^Select (?!all)/)),
    ...seeAllDisabled(...controls),
    click(element('checkbox', 'Select all rows on this page')),
    ...seeAllDisabled(...bulkActions),
  ];
}

/** Looks at the demo's end user, whom no journey changes. */
export const lookWithoutChanging: Step[] = [
  ...signIn('readonly'),
  ...lookAtList('Customers', ['Add New', 'Wizard Mode'], ['Enable portal', 'Disable', 'Delete']),
  ...lookAtList('Devices', ['Add New'], ['Unassign', 'Reboot', 'Remove']),
  ...lookAtList('Numbers', ['Buy Numbers'], ['Assign', 'Unassign', 'Remove']),
  navigate('Phone Lines'),
  see(element('cell', /555/)),

  // One row: the adapter on her fax line.
  visit('/devices?q=nunez+family&model_name=contains:ht8'),
  click(link(mac)),
  ...seeAllDisabled('Move', 'Unassign', 'Disable port 1', 'Activate port 2', 'Save'),
  seeDisabled({ label: 'Notes' }),
  seeDisabled({ label: 'E-911 Address' }),
  click(inside(devicePanel, link('Núñez Family Dental'))),

  see(heading('Núñez Family Dental')),
  seeDisabled(element('combobox', 'Status')),
  ...seeAllDisabled('Edit Profile', 'Add line', 'Add number', 'Assign device', 'New device'),
  click(inside(region('Phone Numbers'), link(number))),
  seeDisabled(button('Change')),
  seeDisabled({ label: 'CNAM' }),
  click(element('tab', /^E-911/)),
  seeDisabled({ label: 'Enable E-911' }),
  click(button('Number actions')),
  seeDisabled(element('menuitem', 'Delete Number')),
  press('Escape'),
  click(inside(numberPanel, button('Close'))),

  click(element('tab', 'Addresses')),
  seeDisabled(button('Add Address')),
];
