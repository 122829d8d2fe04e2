import { buyNumber, onboard } from './onboarding';
import {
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
  notSee,
  press,
  region,
  reload,
  see,
  seeDisabled,
  text,
  type Step,
} from './steps';

const [number, second] = ['(314) 555-0113', '(314) 555-0114'];

export const openTab = (name: string): Step => click(element('tab', name));
export const askWhatHappens = (caller: string): Step[] => [
  click(button('What happens when someone calls?')),
  fill("Caller's number", caller),
  click(button('Show the steps')),
];
const tick = (name: string): Step => click(element('checkbox', name));
const saveDialog = click(inside(element('dialog', /./), button('Save')));
const reloadAfter = (message: string): Step[] => [
  see(text(message)),
  reload(),
  see(element('tab', 'Line Info')),
];

// Each tab's check is something that shows only if its change was stored.
const changeEachTab: Step[] = [
  ...onboard({ lastName: 'Tabler', mac: '02:00:5E:10:00:24', number }),
  ...buyNumber(second),
  navigate('Phone Lines'),
  click(link(number)),
  see(heading(number)),

  click(button('Disable Line')),
  see(text(/^1 number stops taking calls/)),
  click(inside(element('alertdialog', /./), button('Disable Line'))),
  ...reloadAfter('Saved settings'),
  see(button('Enable Line')),
  click(button('Reveal')),
  see(inside(region('SIP Credentials'), text(/^[0-9a-f]{24}$/))),

  openTab('Phone Numbers'),
  click(button('Add number')),
  fill('Find a number', second),
  click(element('radio', containing(second))),
  saveDialog,
  click(button('Make primary')),
  ...reloadAfter('Saved new primary number'),
  see(heading(second)),

  openTab('Advanced'),
  seeDisabled(button('Save')),
  click(element('radio', 'Bypass')),
  openTab('Faxing'),
  click(button('Keep editing')),
  click(button('Save')),
  ...reloadAfter('Saved settings'),
  see(text(/DTMF detection are unavailable/)),

  openTab('Faxing'),
  fill('E-mail Addresses', 'fax@mail.example'),
  press('Enter'),
  ...reloadAfter('Saved settings'),
  see(text('fax@mail.example')),

  openTab('Voicemail'),
  fill('Voicemail PIN', '1000'),
  see(text(/easy to guess/)),
  fill('Voicemail PIN', '4821'),
  click(button('Save')),
  ...reloadAfter('Saved voicemail settings'),
  see(text('Phones can only send digits.')),

  openTab('Calling Features'),
  tick('International calling'),
  ...reloadAfter('Saved settings'),

  // Which this number needs.
  openTab('Forwarding'),
  tick('Always'),
  fill('Always forward to', '+44 20 7946 0123'),
  click(button('Save')),
  ...reloadAfter('Call Forwarding rules saved'),
  seeDisabled(element('checkbox', 'Busy')),

  openTab('Call Blocking'),
  click(button('Block a number')),
  fill('Phone Number', '+15125550142'),
  saveDialog,
  ...reloadAfter('New blocked number added'),
  tick('Select (512) 555-0142'),
  click(button('Remove selected')),
  see(text('No blocked numbers.')),

  openTab('Follow-Me'),
  click(button('Add destination')),
  fill('Phone Number', '212.555.0100'),
  choose('Delay', '10 seconds'),
  saveDialog,
  ...reloadAfter('Saved Follow-Me settings'),
  see(element('row', /\(212\) 555-0100.*10 seconds/)),

  openTab('Speed Dial'),
  click(button('Add speed dial')),
  fill('Code', '7'),
  fill('Phone Number', '2125550101'),
  saveDialog,
  ...reloadAfter('Saved settings'),
  see(text('(212) 555-0101')),

  ...askWhatHappens('212-555-0177'),
  see(text(/is disabled\. The call is refused\./)),
  press('Escape'),
  openTab('Line Info'),
  click(button('Enable Line')),
  see(text('Saved settings')),
  reload(),
  see(button('Disable Line')),
  ...askWhatHappens('212-555-0177'),
  see(text(/^Every call is forwarded to \+442079460123\./)),
  press('Escape'),

  fill('Line Name', 'Front Desk'),
  click(button('Save name')),
  see(heading(`Front Desk · ${second}`)),

  click(button('Delete line')),
  see(text(/^2 numbers stay the customer's, but stop taking calls\./)),
  click(inside(element('alertdialog', /./), button('Delete line'))),
  see(heading('Grace Tabler')),
  see(text('No lines found')),
  notSee(inside(region('Phone Lines'), text(second))),
];

export const lineJourneys: Record<string, Step[]> = {
  "a change on each of a line's tabs outlasts a reload": changeEachTab,
};
