import { addDevice, onboard } from './onboarding';
import { signIn } from './signIn';
import {
  button,
  click,
  containing,
  element,
  fill,
  heading,
  inside,
  link,
  navigate,
  notSee,
  region,
  see,
  text,
  visit,
  type Element,
  type Step,
} from './steps';

const panel = (mac: string): Element => element('dialog', mac);
const linkedDevices = region('Linked Devices');
const inInventory = (count: number): Step => see(link(new RegExp(`^In inventory\\s*${count}$`)));

/** As the second reseller, whose counts no other journey changes. */
function editInPanel(mac: string): Step[] {
  return [
    ...signIn('rival'),
    ...addDevice(mac),
    inInventory(5),

    click(button('Edit')),
    click(button('Add label')),
    fill('Label 1', 'Lobby'),
    click(inside(panel(mac), button('Save'))),
    see(text('Successfully saved device settings')),
    click(inside(panel(mac), button('Close'))),
    see(inside(element('row', containing(mac)), text('Lobby'))),

    navigate('Customers'),
    click(link('Wizard Mode')),
    fill('First Name', 'Hedy'),
    fill('Last Name', 'Lamarr'),
    fill('Email', 'hedy.lamarr@mail.example'),
    click(button('Next')),
    see(button('Save address')),

    visit('/devices'),
    inInventory(5),
    click(link(mac)),
    click(button('Assign to customer')),
    fill('Customer', 'lamarr'),
    click(element('option', /Hedy Lamarr/)),
    click(button('Assign')),
    see(inside(panel(mac), link('Hedy Lamarr'))),
    click(inside(panel(mac), button('Close'))),
    inInventory(4),

    click(inside(element('row', containing(mac)), link('Hedy Lamarr'))),
    see(heading('Hedy Lamarr')),
    click(inside(linkedDevices, link(mac))),
    click(inside(panel(mac), button('Unassign'))),
    click(inside(element('alertdialog', /./), button('Unassign'))),
    see(inside(panel(mac), text('In Stock'))),
    click(inside(panel(mac), button('Close'))),
    see(inside(linkedDevices, text('No devices'))),
  ];
}

function replaceDevice(broken: string, successor: string, number: string): Step[] {
  return [
    ...onboard({ lastName: 'Murray', mac: broken, number }),
    click(inside(linkedDevices, link(broken))),
    click(button('Device actions')),
    click(element('menuitem', 'Replace Device')),
    fill('New MAC Address', successor),
    click(button('Replace')),
    see(inside(panel(successor), text(containing(number)))),
    click(inside(panel(successor), button('Close'))),
    see(inside(linkedDevices, link(successor))),
    notSee(inside(linkedDevices, link(broken))),
  ];
}

export const deviceJourneys: Record<string, Step[]> = {
  "a device edited in its panel changes on the list, in the counts and on its customer's page":
    editInPanel('02:00:5E:20:00:01'),
  "a broken phone's line moves to its replacement": replaceDevice(
    '02:00:5E:20:00:02',
    '02:00:5E:20:00:03',
    '(314) 555-0107',
  ),
};
