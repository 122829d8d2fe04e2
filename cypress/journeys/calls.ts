import { signIn } from './signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  inside,
  link,
  navigate,
  press,
  reload,
  see,
  text,
  type Step,
} from './steps';

const customerChip = button('Remove filter: Núñez Family Dental');
const panel = element('dialog', 'Call details');

export const callJourneys: Record<string, Step[]> = {
  "staff find a customer's failed call, and read why it failed": [
    ...signIn('partner'),
    navigate('Call Logs'),
    fill('Customer', 'nunez family'),
    click(element('option', 'Núñez Family Dental')),
    see(customerChip),
    choose('Period', 'Last 30 days'),
    see(button(/^Remove filter: Date between/)),
    see(customerChip),
    fill("Number or caller's name", '+44 20 7946 0321'),
    press('Enter'),
    see(text('1–2 of 2')),
    click(inside(element('row', /International off/), link(/^\d\d\/\d\d\/\d\d /))),
    reload(),
    see(inside(panel, text(/international calling was off for this line/))),
    see(inside(panel, text('The switch reported: OUTGOING_CALL_BARRED, SIP 403'))),
    see(inside(panel, text('International calling: Yes → No'))),
  ],
};
