import { signIn } from './signIn';
import {
  button,
  choose,
  click,
  containing,
  element,
  fill,
  inside,
  link,
  navigate,
  see,
  text,
  visit,
  type Step,
} from './steps';

const number = '(406) 555-0171';
const mac = '02:00:5E:71:00:01';
const numberRow = element('row', containing(number));
const findNumber = visit(`/numbers?q=${encodeURIComponent(number)}`);

export const orderJourneys: Record<string, Step[]> = {
  'staff port a number in, and order and receive a phone': [
    ...signIn('partner'),
    navigate('Porting'),
    click(button('Port In')),
    fill('Numbers', number),
    fill('Present Carrier', 'Granite Telephone'),
    fill('Requested Date', new Date().toISOString().slice(0, 10)),
    fill('Account Number', '7100-22'),
    fill('Service Address', '9 Quarry Rd, Butte, MT 59701'),
    click(button('Save')),
    see(text('Port order saved')),
    findNumber,
    see(inside(numberRow, text('Porting In'))),
    click(link(number)),
    click(button('Number actions')),
    click(element('menuitem', 'View Port Order')),
    click(button('Complete order')),
    click(inside(element('alertdialog', 'Complete order'), button('Complete order'))),
    see(text('Port order saved')),
    visit(`/numbers/ported_in?q=${encodeURIComponent(number)}`),
    see(inside(numberRow, text('Unused'))),

    navigate('Devices'),
    click(link('Order')),
    click(button('New order')),
    choose('Model', 'Aastra Generic phone'),
    fill('Shipping Address', '9 Quarry Rd, Butte, MT 59701'),
    click(button('Place order')),
    click(button('Receive devices')),
    fill('MAC addresses of Aastra Generic phone', mac),
    click(button('Add to inventory')),
    click(link(mac)),
    see(element('row', /Aastra/)),
  ],
};
