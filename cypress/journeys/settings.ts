import { signIn, signOut, submitCredentials } from './signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  followMail,
  heading,
  link,
  navigate,
  see,
  seeDisabled,
  seeValue,
  text,
  visit,
  type Step,
} from './steps';

export const ownPassword = 'Only-mine1';
const choosePassword = [fill('Password', ownPassword), fill('Password (Confirm)', ownPassword)];
export const openTab = (name: string): Step => click(element('tab', name));

/** A reseller of its own, whose settings disturb no other journey. */
export function register(email: string): Step[] {
  return [
    visit('/pages/auth/register'),
    fill('Name', 'Tess Teal'),
    fill('Email', email),
    ...choosePassword,
    click({ label: 'I accept the terms and conditions' }),
    click(button('Create account')),
    see(text('Welcome back, Tess')),
  ];
}

export function invite(email: string): Step[] {
  return [
    visit('/dashboard-overview'),
    openTab('Team Members'),
    click(button('Invite a colleague')),
    fill('First Name', 'Kim'),
    fill('Last Name', 'Lee'),
    fill('Email', email),
    click(element('radio', 'Read-only')),
    click(button('Send invitation')),
    see(text(`Invitation sent to ${email}`)),
  ];
}

const save = [click(button('Save')), see(text('Saved settings'))];

export const settingsJourneys: Record<string, Step[]> = {
  'a reseller rebrands, and is shown the record that proves their sign-in host': [
    ...register('tess@teal.example'),
    visit('/partner/settings'),
    openTab('Whitelabel'),
    fill('Brand name', 'Teal Telecom'),
    fill('Colour', '#0f766e'),
    fill('Sign-in host', 'teal.localhost'),
    fill('Support e-mail', 'help@teal.example'),
    ...save,
    see(link('Teal Telecom')),
    see(text('Not verified')),
    see(text('_patchbay.teal.localhost')),
  ],

  'an invited read-only colleague can look, and cannot write': [
    ...signIn('rival'),
    ...invite('kim@rival.example'),
    ...signOut,

    followMail('kim@rival.example'),
    ...choosePassword,
    click(button('Set password')),
    see(heading('Sign in')),
    ...submitCredentials('kim@rival.example', ownPassword),
    see(text('Welcome back, Kim')),
    openTab('Team Members'),
    seeDisabled(button('Invite a colleague')),
    navigate('Customers'),
    seeDisabled(button('Add New')),
    visit('/partner/settings?tab=whitelabel'),
    seeDisabled(button('Save')),
  ],

  'customer defaults prefill the dialog and the wizard': [
    ...register('tess@maple.example'),
    visit('/partner/settings?tab=defaults'),
    choose('Currency', 'CAD'),
    choose('Country', 'Canada'),
    choose('State', 'Ontario'),
    ...save,
    navigate('Customers'),
    click(button('Add New')),
    seeValue({ label: 'Currency' }, 'CAD'),
    visit('/wizard/new-customer'),
    seeValue({ label: 'Currency' }, 'CAD'),
    fill('First Name', 'Anne'),
    fill('Last Name', 'Shirley'),
    fill('Email', 'anne@maple.example'),
    click(button('Next')),
    seeValue({ label: 'State' }, 'ON'),
  ],
};
