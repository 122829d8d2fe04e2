import { askWhatHappens, openTab } from '../../../cypress/journeys/lines';
import { button, click, link, region, see, text, visit, type Step } from '../../../cypress/journeys/steps';
import { dialogShown, type Tour } from './Tour';

const cancel = click(button('Cancel'));
const tab = (name: string, card = name): Step[] => [openTab(name), see(region(card))];

export const lineTours: Tour[] = [
  {
    title: "a line's tabs and dialogs",
    account: 'partner',
    stops: {
      info: [
        visit('/phone-lines/voice_fax?q=nunez'),
        click(link(/^\(\d{3}\) |^Front Desk/)),
        see(text('State')),
      ],
      'delete the line': [click(button('Delete line')), see(text(/but stops? taking calls/))],
      numbers: [cancel, ...tab('Phone Numbers')],
      'add a number': [click(button('Add number')), see({ label: 'Find a number' })],
      advanced: [cancel, ...tab('Advanced', 'SIP and NAT')],
      faxing: tab('Faxing', 'Incoming Faxes'),
      voicemail: tab('Voicemail'),
      features: tab('Calling Features', 'Allowed Features'),
      forwarding: tab('Forwarding'),
      blocking: tab('Call Blocking', 'Blocked Numbers'),
      'block a number': [click(button('Block a number')), dialogShown],
      'follow-me': [cancel, ...tab('Follow-Me')],
      'add a destination': [click(button('Add destination')), dialogShown],
      'speed dial': [cancel, ...tab('Speed Dial')],
      'add a speed dial': [click(button('Add speed dial')), dialogShown],
      'what happens to a call': [
        cancel,
        ...askWhatHappens('2125550177'),
        see(text(/^When 2125550177 calls/)),
      ],
    },
  },
];
