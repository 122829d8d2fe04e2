import { button, click, element, first, link, region, see, visit } from '../../../cypress/journeys/steps';
import { dialogShown, rowsShown, type Tour } from './Tour';

/** The pages without a dialog are among the routes that routes.spec.ts checks. */
export const billingTours: Tour[] = [
  {
    title: "billing's screens",
    account: 'partner',
    stops: {
      invoices: [visit('/invoices'), rowsShown],
      'billing run': [click(button('Run Billing')), dialogShown],
      export: [visit('/invoices'), click(button('Accounting')), dialogShown],
      invoice: [
        visit('/invoices/open?q=nunez+family'),
        click(first(link(/^Núñez Family Dental/))),
        see(region('Charges')),
      ],
      payment: [click(button('Record Payment')), dialogShown],
      'credit note': [
        click(button('Cancel')),
        click(button('Correct')),
        click(element('menuitem', 'Issue Credit Note')),
        dialogShown,
      ],
      'tax rate': [visit('/taxes'), click(button('Add Rate')), dialogShown],
      settings: [visit('/partner/settings?tab=billing'), see({ label: 'Days to Pay' })],
      'payment settings': [click(element('tab', 'Payments')), see(region('Online Payments'))],
    },
  },
];
