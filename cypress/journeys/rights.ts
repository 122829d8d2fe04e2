import { signIn } from './signIn';
import {
  arrive,
  button,
  click,
  element,
  fill,
  heading,
  holdAPhone,
  inside,
  link,
  navigate,
  notSee,
  reload,
  see,
  seeDisabled,
  text,
  visit,
  type Step,
} from './steps';

const navigation = element('navigation', 'Main');
export const openOffice: Step[] = [visit('/office'), see(heading('Office'))];
export const openCustomer = (name: string): Step[] => [
  visit(`/customers?q=${encodeURIComponent(name)}`),
  click(link(name)),
  see(heading(name)),
];

const closeForHoliday: Step[] = [
  holdAPhone(),
  ...signIn('manager'),
  click(button('More')),
  click(inside(element('dialog', /./), link('Office'))),
  click(link(/^Hours and holidays/)),
  click(button('Edit Office hours')),
  click(button('Add a date')),
  fill('Date', '2031-12-24'),
  fill('Occasion (optional)', 'Staff party'),
  click(button('Save')),
  see(text('Schedule saved')),
  notSee(button('Undo')),
  click(element('tab', 'Flow')),
  fill('Time', '2031-12-24T10:00'),
  click(button('Show its path')),
  see(text(/^Office hours · Holiday/)),
  notSee(button('Set up an office')),
];

const workAsSupport: Step[] = [
  ...signIn('support'),
  see(text('New customers')),
  notSee(element('tab', 'Revenue Summary')),
  notSee(inside(navigation, link('Billing'))),
  ...openCustomer('Núñez Family Dental'),
  seeDisabled(button('Delete')),
  notSee(text('Monthly Charge')),
  visit('/plans'),
  see(text('Your role does not include this')),
];

const viewAsBilling: Step[] = [
  ...signIn('billing'),
  ...openCustomer('Núñez Family Dental'),
  seeDisabled(button('Edit Profile')),
  click(button('View as customer')),
  arrive(/^\/home$/),
  see(text(/^You see what Elena Núñez sees/)),
  see(inside(navigation, link('Invoices'))),
  notSee(inside(navigation, link('Voicemail'))),
  reload(),
  click(button('Stop viewing')),
  arrive(/^\/customer\//),
  navigate('Audit Trail'),
  see(text(/viewed the area of customer/)),
];

export const rightsJourneys: Record<string, Step[]> = {
  'an office manager closes for a holiday, on a phone': closeForHoliday,
  'Support works on a customer, and sees no money': workAsSupport,
  "Billing views a customer's area, without their messages": viewAsBilling,
};
