import { openTab } from '../../../cypress/journeys/lines';
import { openFolder } from '../../../cypress/journeys/messages';
import {
  attach,
  button,
  click,
  element,
  fill,
  inside,
  link,
  see,
  text,
  visit,
} from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

export const messageTours: Tour[] = [
  {
    title: 'voicemail and faxes',
    account: 'customer',
    stops: {
      voicemail: [visit('/voicemail/all'), rowsShown],
      playing: [
        click(button('Play voicemail from Lone Star Dental Lab')),
        click(element('checkbox', 'Select all')),
      ],
      forward: [click(button('Forward')), dialogShown],
      trash: [click(button('Cancel')), openFolder('Trash'), see(text(/30 days in Trash/))],
      faxes: [visit('/fax/all'), see(text('Failed'))],
      compose: [click(button('Compose')), fill('To', '555'), see(element('listbox', 'Contacts'))],
      'a fax': [
        click(button('Cancel')),
        click(button(/^View Fax from Claims Desk/)),
        see(element('img', 'Page 1 of 2')),
      ],
    },
  },
  {
    title: 'a fax that waits',
    account: 'customer',
    stops: {
      // A fax of its own, because the demo's has failed after a quarter of an hour.
      waiting: [
        visit('/fax/all'),
        click(button('Compose')),
        fill('To', '646-555-0199'),
        attach('Document', 'order.txt', 'Two boxes of gloves.'),
        click(button('Send')),
        see(inside(element('listitem', 'Fax to (646) 555-0199'), text(/Attempt 2 of 4/))),
      ],
      cancelled: [click(button('Cancel sending Fax to (646) 555-0199')), see(text('Fax cancelled'))],
    },
  },
  {
    title: "a line's fax senders",
    account: 'partner',
    stops: {
      senders: [
        visit('/phone-lines/fax?q=nunez'),
        click(link(/^\(\d{3}\) |^Fax · /)),
        openTab('Faxing'),
        see(element('list', 'Senders')),
      ],
    },
  },
];
