import { signIn } from './signIn';
import {
  arrive,
  button,
  click,
  element,
  heading,
  inside,
  link,
  navigate,
  region,
  reload,
  see,
  text,
  type Step,
} from './steps';

export const chart = (name: string): Step => see(element('slider', `Chart: ${name}`));

export const dashboardJourneys: Record<string, Step[]> = {
  "staff go from the overview's menus and chart to the lists": [
    ...signIn('partner'),
    click(button('Residential menu')),
    click(element('menuitem', 'List phone lines')),
    see(text('Customer type equals Residential')),
    navigate('Overview'),
    click(button('Phone Numbers menu')),
    click(element('menuitem', 'Buy numbers')),
    arrive(/^\/add-number$/),
    navigate('Overview'),
    click(button('7 days')),
    reload(),
    chart('Calls'),
    click(inside(region('Calls per day'), link(/^Missed \d/))),
    arrive(/^\/cdrs\/missed$/),
    see(heading('Call Logs')),
  ],
  'read-only staff watch the activity, and find their own visit in the analytics': [
    ...signIn('readonly'),
    navigate('Activity'),
    chart('Calls'),
    chart('Registered devices'),
    see(region('Live calls')),
    see(region('Recent changes')),
    navigate('Analytics'),
    chart('Average session duration'),
    see(inside(region('Most viewed screens'), text('/dashboard-overview'))),
  ],
};
