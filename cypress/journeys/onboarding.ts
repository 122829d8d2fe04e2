import { signIn } from './signIn';
import {
  arrive,
  button,
  choose,
  click,
  containing,
  element,
  fill,
  heading,
  inside,
  link,
  navigate,
  region,
  reload,
  see,
  text,
  type Step,
} from './steps';

export interface NewCustomer {
  lastName: string;
  mac: string;
  /** One that the simulated carrier sells, as the portal shows it. */
  number: string;
}

export function addDevice(mac: string): Step[] {
  return [
    navigate('Devices'),
    click(button('Add New')),
    choose('Device Model', 'Grandstream HT802'),
    fill('Device MACs', mac.toLowerCase().replaceAll(':', '')),
    see(text('MAC Address(es) are unused and in acceptable format')),
    click(button('Save')),
    see(text('Device created successfully!')),
  ];
}

export function buyNumber(number: string): Step[] {
  return [
    navigate('Numbers'),
    click(link('Buy Numbers')),
    fill('Area Code', number.slice(1, 4)),
    click(button('Search')),
    click(element('checkbox', `Select ${number}`)),
    click(button(/^Buy/)),
    click(inside(element('alertdialog', /./), button('Buy'))),
    see(text('Successfully purchased phone number(s)')),
  ];
}

export function seeWorkingLine({ lastName, mac, number }: NewCustomer): Step[] {
  return [
    see(heading(`Grace ${lastName}`)),
    see(inside(region('Phone Lines'), text(number))),
    see(inside(region('Phone Numbers'), text(number))),
    see(inside(region('Linked Devices'), text(mac))),
    see(inside(region('Linked Devices'), text(/HT802/))),
  ];
}

/** From nothing to a working phone line, through four remotes. */
export function onboard(customer: NewCustomer): Step[] {
  const { lastName, mac, number } = customer;
  return [
    ...signIn('partner'),
    ...addDevice(mac),
    ...buyNumber(number),

    navigate('Customers'),
    click(link('Wizard Mode')),
    fill('First Name', 'Grace'),
    fill('Last Name', lastName),
    fill('Email', `grace.${lastName.toLowerCase()}@mail.example`),
    click(button('Next')),
    see(button('Save address')),
    // The wizard resumes where it was.
    reload(),
    fill('Street Number', '1100'),
    fill('Street Name', 'Congress Ave'),
    fill('City', 'Austin'),
    fill('Postal Code', '78701'),
    click(button('Save address')),

    fill('Find a device', mac),
    click(element('checkbox', `${mac} port 1`)),
    fill('Find a number', number),
    click(element('radio', containing(number))),
    click(button('Create new line')),

    arrive(/^\/customer\/[\w-]+$/),
    ...seeWorkingLine(customer),
  ];
}
