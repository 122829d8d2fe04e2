import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { InvoiceLines } from './InvoiceLines';

const line = (kind, description, amount, more = {}) => ({ kind, description, amount, quantity: 1, ...more });
const invoice = { currency: 'USD', lines: [], subtotal: 10_000, taxes: [], total: 10_000, status: 'open' };
const textsOf = (role: string) => screen.getAllByRole(role).map(({ textContent }) => textContent);

test('a change reads as unused and remaining time, and usage names its month', () => {
  const period = { period_start: '2026-03-11T12:00:00Z', period_end: '2026-04-01T00:00:00Z' };
  const lines = [
    line('proration', 'Seat', -13_219, { quantity: 10, ...period }),
    line('proration', 'Seat', 19_829, { quantity: 15, ...period }),
    line('usage', 'Domestic calls', 117, { quantity: 1000, meter: 'domestic', month: '2026-03' }),
  ];
  renderScreen(<InvoiceLines invoice={{ ...invoice, lines }} />);
  expect(textsOf('listitem')).toEqual([
    'Unused time on Seat × 1003/11/26 – 04/01/26-$132.19',
    'Remaining time on Seat × 1503/11/26 – 04/01/26$198.29',
    'Domestic calls (1,000)March 2026$1.17',
  ]);
});

test.each([
  [{ amount_paid: 3000, amount_due: 5000 }, 'Credit applied', ['$100.00', '-$30.00', '-$20.00', '$50.00']],
  [{ amount_paid: 12_000, amount_due: 0 }, 'Moved to credit', ['$100.00', '-$120.00', '$20.00', '$0.00']],
])('with %j, the sums add up by way of "%s"', (settled, label, amounts) => {
  renderScreen(<InvoiceLines invoice={{ ...invoice, ...settled }} />);
  expect(textsOf('term')).toEqual(['Total', 'Payments', label, 'Amount Due']);
  expect(textsOf('definition')).toEqual(amounts);
});
