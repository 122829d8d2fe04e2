import { demoPassword, signIn, signOut, submitCredentials } from './signIn';
import {
  arrive,
  button,
  click,
  element,
  fill,
  followMail,
  heading,
  inside,
  link,
  navigate,
  notSee,
  press,
  region,
  reload,
  see,
  text,
  visit,
  type Step,
} from './steps';

const founder = 'ida@newvoice.example';
const quickPanel = element('dialog', 'Quick panel');

function choosePassword(password: string): Step[] {
  return [fill('Password', password), fill('Password (Confirm)', password)];
}

export const shellJourneys: Record<string, Step[]> = {
  'a reseller registers, forgets the password and resets it': [
    visit('/'),
    click(link('Create an account')),
    fill('Name', 'Ida Wells'),
    fill('Email', founder),
    ...choosePassword('First-try1'),
    click({ label: 'I accept the terms and conditions' }),
    click(button('Create account')),
    see(text('Welcome back, Ida')),
    navigate('Customers'),
    see(text('No customers here yet')),
    ...signOut,

    click(link('Forgot password?')),
    see(button('Send reset link')),
    fill('Email', founder),
    click(button('Send reset link')),
    see(text(/a link is on its way/)),
    followMail(founder),
    ...choosePassword('Second-try2'),
    click(button('Set password')),
    see(text('Your password is set. Sign in with it.')),
    ...submitCredentials(founder, 'First-try1'),
    see(text('Wrong username or password')),
    ...submitCredentials(founder, 'Second-try2'),
    see(text('Welcome back, Ida')),

    followMail(founder),
    ...choosePassword('Third-try3'),
    click(button('Set password')),
    see(text(/has expired or has been used/)),
  ],

  'locking needs the password, and returns to the same page': [
    ...signIn('partner'),
    visit('/customers/business'),
    click(button(/^Account:/)),
    click(element('menuitem', 'Lock')),
    see(heading('Locked')),
    reload(),
    fill('Password', demoPassword),
    click(button('Unlock')),
    arrive(/^\/customers\/business$/),
  ],

  'search jumps by keyboard, and Recent remembers where': [
    ...signIn('partner'),
    see(heading('Overview')),
    press('Control+k'),
    fill('Global search', 'ELENA nunez'),
    see(inside(element('group', 'Customers'), element('option', /Núñez/))),
    press('Enter'),
    see(region('Current customer')),

    press('Control+k'),
    fill('Global search', 'plan'),
    press('Enter'),
    see(heading('Service Plans')),

    click(button('Quick panel')),
    click(inside(quickPanel, link(/Núñez/))),
    arrive(/^\/customer\//),
    notSee(quickPanel),
  ],

  'a changed name shows in the toolbar and in the audit trail': [
    ...signIn('rival'),
    click(button(/^Account:/)),
    click(element('menuitem', 'Settings')),
    fill('First Name', 'Vic'),
    click(inside(element('region', 'General'), button('Save'))),
    see(button('Account: Vic Lindqvist')),
    click(button('Quick panel')),
    click(element('tab', 'Audit Trail')),
    see(inside(quickPanel, text(/Victor → Vic/))),
  ],
};
