// Two people edit one record at the same time, in each kind of form. A new kind needs only a row in `edits`.
import { signIn } from '../cypress/journeys/signIn';
import {
  button,
  choose,
  click,
  containing,
  element,
  fill,
  inside,
  link,
  press,
  region,
  reload,
  see,
  text,
  visit,
  type Step,
} from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { test } from './support/test';

interface Edit {
  /** Brings each tab to the record. */
  open: Step[];
  /** What the first tab types or chooses, before the second does anything. */
  begin: Step[];
  /** The second tab's whole change. */
  meanwhile: Step[];
  /** How the first tab saves, and settles a clash if there is one. */
  finish: Step[];
  /** What shows after a reload. */
  result: Step[];
}

const dialog = element('dialog', /./);
const question = element('alertdialog', /./);
const save = click(button('Save'));
const saved = (message: string): Step => see(text(message));
const holds = (label: string, value: string): Step => ({ action: 'see value', target: { label }, value });
const clashOf = (field: string, theirs: string | RegExp): Step =>
  see(inside(element('group', field), text(theirs)));

const lineTab = (name: string): Step[] => [
  visit('/phone-lines/voice_fax?q=nunez+family'),
  click(link(/^\(\d{3}\) /)),
  click(element('tab', name)),
];
const viewCustomer = [
  visit('/customers/business?q=nunez+family'),
  click(link(containing('Núñez Family Dental'))),
  see(region('Phone Lines')),
];
const ringGroup = [...viewCustomer, visit('/ring_groups/customer'), click(link('Reception'))];
const editGroup = click(button('Edit ring group'));
const addSpeedDial = (code: string, number: string): Step[] => [
  click(button('Add speed dial')),
  fill('Code', code),
  fill('Phone Number', number),
];
const description = 'Description of Front Desk';

const edits: Record<string, Edit> = {
  'a settings tab, in different fields': {
    open: lineTab('Voicemail'),
    begin: [fill('Voicemail PIN', '730514')],
    meanwhile: [choose('Time Zone', 'America/Denver'), save, saved('Saved voicemail settings')],
    finish: [save, saved('Saved voicemail settings')],
    result: [holds('Voicemail PIN', '730514'), holds('Time Zone', 'America/Denver')],
  },
  'a settings tab, in the same field': {
    open: lineTab('Forwarding'),
    begin: [fill('Always forward to', '212 555 0101')],
    meanwhile: [fill('Always forward to', '212 555 0102'), save, saved('Call Forwarding rules saved')],
    finish: [
      save,
      clashOf('Always forward to', '(212) 555-0102'),
      click(button('Keep mine')),
      save,
      saved('Call Forwarding rules saved'),
    ],
    result: [holds('Always forward to', '(212) 555-0101')],
  },
  'a dialog, in different fields': {
    open: [...ringGroup, editGroup],
    begin: [fill('Description', 'Answers the main number')],
    meanwhile: [fill('Seconds to ring', '45'), save, saved('Ring group saved')],
    finish: [save, saved('Ring group saved')],
    result: [see(inside(region('Details'), text('45'))), see(text('Answers the main number'))],
  },
  "a dialog's list": {
    open: [...ringGroup, editGroup],
    begin: [click(inside(dialog, button('Remove Front Desk (101)')))],
    meanwhile: [
      click(inside(dialog, button('Move Office Manager (102) up'))),
      save,
      saved('Ring group saved'),
    ],
    finish: [
      save,
      clashOf('Members', /^Office Manager \(102\), Front Desk/),
      click(button('Keep theirs')),
      save,
      saved('Ring group saved'),
    ],
    result: [see(inside(region('Details'), text(/^Office Manager, Front Desk/)))],
  },
  'a list that is edited an entry at a time': {
    open: lineTab('Speed Dial'),
    begin: addSpeedDial('71', '212 555 0171'),
    meanwhile: [...addSpeedDial('72', '212 555 0172'), save, saved('Saved settings')],
    finish: [save, saved('Saved settings')],
    result: [see(text('(212) 555-0171')), see(text('(212) 555-0172'))],
  },
  'a text that is edited where it stands': {
    open: [...viewCustomer, visit('/extensions/lines')],
    begin: [fill(description, 'By the door')],
    meanwhile: [fill(description, 'In the lobby'), press('Enter'), saved('Extension saved')],
    finish: [
      press('Enter'),
      see(inside(question, text('In the lobby'))),
      click(button('Keep mine')),
      saved('Extension saved'),
    ],
    result: [holds(description, 'By the door')],
  },
};

for (const [name, { open, begin, meanwhile, finish, result }] of Object.entries(edits)) {
  test(`two tabs edit ${name}, and neither change is undone unseen`, async ({ page, context }) => {
    await perform(page, signIn('partner'));
    const other = await context.newPage();
    await perform(other, open);
    await perform(page, [...open, ...begin]);
    await perform(other, meanwhile);
    await perform(page, [...finish, reload(), ...result]);
  });
}
