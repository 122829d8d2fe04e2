import { signIn } from './signIn';
import {
  attach,
  button,
  click,
  element,
  fill,
  inside,
  link,
  navigate,
  notSee,
  reload,
  see,
  seeDisabled,
  text,
  type Step,
} from './steps';

export const openFolder = (name: string): Step =>
  click(inside(element('navigation', 'Folders'), link(new RegExp(`^${name} \\d`))));

const message = element('listitem', 'Priya Raman');
const select = click(element('checkbox', 'Select Priya Raman'));
const dialog = element('dialog', /./);

const handleVoicemail: Step[] = [
  ...signIn('customer'),
  navigate('Voicemail'),
  see(inside(message, text('Unread'))),
  click(button('Play voicemail from Priya Raman')),
  // It is marked as read only once the browser has begun to play it.
  notSee(inside(message, text('Unread'))),
  select,
  click(button('Forward')),
  fill('E-mail address', 'front.desk@mail.example'),
  click(inside(dialog, button('Forward'))),
  see(text('1 message is on its way')),
  select,
  click(button('Delete')),
  notSee(message),
  openFolder('Trash'),
  reload(),
  select,
  click(button('Restore')),
  notSee(message),
  openFolder('Inbox'),
  see(message),
];

const sendFax: Step[] = [
  ...signIn('customer'),
  navigate('Fax'),
  click(button('Compose')),
  fill('To', '1-646-555-0177'),
  seeDisabled(button('Send')),
  attach('Document', 'referral.pdf', '%PDF-1.7, cut short'),
  click(button('Send')),
  see(text(/This is not a text .* file/)),
  attach('Document', 'referral.txt', 'Please see this patient.'),
  click(button('Send')),
  see(inside(element('listitem', 'Fax to (646) 555-0177'), text('Delivered'))),
];

export const messageJourneys: Record<string, Step[]> = {
  'a customer plays, forwards, deletes and restores a voicemail': handleVoicemail,
  'a customer sends a fax, and sees it delivered': sendFax,
};
