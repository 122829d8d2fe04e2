import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { CustomerLines } from './CustomerLines';

function open(answer, options = {}) {
  return renderScreen(<CustomerLines customerId="c1" />, {
    api: { 'GET /v2/phone_lines': answer },
    ...options,
  });
}

test("shows the customer's lines, and leads to the rest and to a new one", async () => {
  const { callsTo } = open(pageOf([sampleLine], 11));

  expect(await screen.findByText('(512) 555-0142')).toBeVisible();
  expect(callsTo('GET /v2/phone_lines')[0].query.get('customer_id')).toBe('c1');
  expect(screen.getByRole('link', { name: 'View all' })).toHaveAttribute(
    'href',
    '/phone-lines/customer?customer_id=c1',
  );
  expect(screen.getByRole('link', { name: 'Add line' })).toHaveAttribute('href', '/customer/c1/new-line');
});

test('follows a pending emergency address until the carrier has answered', async () => {
  open(
    jest
      .fn()
      .mockReturnValueOnce(pageOf([{ ...sampleLine, e911_status: 'pending' }]))
      .mockReturnValue(pageOf([{ ...sampleLine, e911_status: 'failed', e911_error: 'Unknown street.' }])),
  );
  expect(await screen.findByText('Pending')).toBeVisible();
  expect(
    await screen.findByRole('cell', { name: /Failed.*Unknown street/ }, { timeout: 8000 }),
  ).toBeVisible();
}, 15_000);

test('does not let read-only staff add a line', async () => {
  open(pageOf([]), { user: { read_only: true } });
  await screen.findByText('No lines found');
  expect(screen.getByRole('button', { name: 'Add line' })).toBeDisabled();
});
