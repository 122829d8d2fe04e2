import { signIn } from './signIn';
import {
  arrive,
  element,
  heading,
  inside,
  link,
  navigate,
  notSee,
  see,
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
