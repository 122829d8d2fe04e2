import { openFolder } from '../../../cypress/journeys/messages';
import { button, click, element, fill, see, text, visit } from '../../../cypress/journeys/steps';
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
];
