import { openCustomer } from '../../../cypress/journeys/rights';
import {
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
import { dialogShown, type Tour } from './Tour';

export const openDiagnosis = [
  click(inside(element('table', 'Phone Lines'), link('(512) 555-0145'))),
  click(button('Diagnose')),
  see(text('Provisioning')),
];

export const phoneTours: Tour[] = [
  {
    title: "a customer's phone and softphones",
    account: 'customer',
    stops: {
      phone: [click(button('Phone, off')), see(button('Turn on'))],
      'new softphone': [
        visit('/lines'),
        click(link(/555-0145/)),
        click(button('Add a softphone')),
        dialogShown,
      ],
      "softphone's login": [
        fill('Name', 'Mobile'),
        click(button('Get its login')),
        see(text(/^A call to 911 sends help to/)),
      ],
      softphones: [click(button('Done')), see(button('Revoke Mobile'))],
      'revoke a softphone': [click(button('Revoke Mobile')), see(button('Revoke'))],
      revoked: [click(button('Revoke')), see(text('Softphone revoked'))],
    },
  },
  {
    title: 'call quality and diagnosis',
    account: 'support',
    stops: {
      trend: [...openCustomer('Núñez Family Dental'), see(text(/^Poor calls in the last 30 days/))],
      diagnosis: openDiagnosis,
    },
  },
];
