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
  /** Makes a record, for a change that other tests must not meet. */
  prepare?: Step[];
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
  "the reseller's billing settings": {
    open: [visit('/partner/settings?tab=billing')],
    begin: [fill('Days to Pay', '30')],
    meanwhile: [fill('Days to Pay', '21'), save, saved('Billing settings saved')],
    finish: [
      save,
      clashOf('Days to Pay', '21'),
      click(button('Keep mine')),
      save,
      saved('Billing settings saved'),
    ],
    result: [holds('Days to Pay', '30')],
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
  "a subscription's Change dialog": {
    open: [
      visit('/subscriptions/active?q=customer@demo.example'),
      click(link(/^Núñez Family Dental/)),
      click(button('Change')),
    ],
    begin: [fill('Billing Cycles', '48')],
    meanwhile: [fill('Quantity', '40'), save, saved('Subscription saved')],
    finish: [save, saved('Subscription saved')],
    result: [see(inside(region('Sold At'), text('40'))), see(inside(region('Details'), text('48')))],
  },
  "a side panel's form": {
    open: [visit('/devices?q=nunez+family&model_name=contains:ht8'), click(link(/^(\w\w:){5}/))],
    begin: [fill('Notes', 'Behind the printer')],
    meanwhile: [fill('Notes', 'Under the desk'), save, saved('Successfully saved device settings')],
    finish: [
      save,
      clashOf('Notes', 'Under the desk'),
      click(button('Keep mine')),
      save,
      saved('Successfully saved device settings'),
    ],
    result: [holds('Notes', 'Behind the printer')],
  },
  'a choice that saves at once': {
    prepare: [
      visit('/customers'),
      click(button('Add New')),
      fill('First Name', 'Twyla'),
      fill('Last Name', 'Twotabs'),
      fill('Email', 'twyla.twotabs@mail.example'),
      save,
      see(region('Profile')),
    ],
    open: [visit('/customers?q=twotabs'), click(link('Twyla Twotabs')), see(region('Profile'))],
    begin: [choose('Status', 'Pending'), see(question)],
    meanwhile: [choose('Status', 'Suspended'), click(button('Suspend')), saved('✓ saved')],
    finish: [
      click(button('Make pending')),
      see(inside(question, text('Suspended'))),
      click(button('Keep theirs')),
    ],
    result: [holds('Status', 'suspended')],
  },
};

for (const [name, { prepare = [], open, begin, meanwhile, finish, result }] of Object.entries(edits)) {
  test(`two tabs edit ${name}, and neither change is undone unseen`, async ({ page, context }) => {
    await perform(page, [...signIn('partner'), ...prepare]);
    const other = await context.newPage();
    await perform(other, open);
    await perform(page, [...open, ...begin]);
    await perform(other, meanwhile);
    await perform(page, [...finish, reload(), ...result]);
  });
}
