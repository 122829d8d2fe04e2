import {
  button,
  click,
  element,
  fill,
  heading,
  press,
  region,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import type { Tour } from './Tour';

export const shellTours: Tour[] = [
  {
    title: 'the pages before sign-in',
    stops: {
      login: [visit('/pages/auth/login'), see(heading('Sign in'))],
      'login-v2': [visit('/pages/auth/login-v2'), see(heading('Sign in'))],
      register: [visit('/pages/auth/register'), see(button('Create account'))],
      'register-v2': [
        visit('/pages/auth/register-v2'),
        fill('Password', 'weak'),
        fill('Name', 'Ada'),
        see(text(/atleast 8/)),
      ],
      forgot: [visit('/pages/auth/forgot-password'), see(button('Send reset link'))],
      reset: [visit('/pages/auth/reset-password?token=any'), see(button('Set password'))],
    },
  },
  {
    title: "the shell's screens",
    account: 'partner',
    stops: {
      overview: [see(region('SIP Devices'))],
      search: [press('Control+k'), fill('Global search', 'nunez'), see(element('group', 'Customers'))],
      'not found': [visit('/nowhere'), see(heading('Page not found'))],
      'audit page': [visit('/audit'), see(heading('Audit Trail')), see(button('Export all'))],
      settings: [visit('/partner/settings'), see(region('General'))],
      recent: [click(button('Quick panel')), see(element('tabpanel', 'Recent'))],
      'audit trail': [click(element('tab', 'Audit Trail')), see(element('tabpanel', 'Audit Trail'))],
      'user menu': [click(button('Close')), click(button(/^Account:/)), see(element('menuitem', 'Lock'))],
      lock: [click(element('menuitem', 'Lock')), see(heading('Locked'))],
    },
  },
];
