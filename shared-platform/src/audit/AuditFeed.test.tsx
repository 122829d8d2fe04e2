import { screen } from '@testing-library/react';
import { pageOf, renderScreen } from '../testing';
import { AuditFeed } from './AuditFeed';

const change = (label, before, after) => ({ field: label, label, before, after });
const entry = (id, action, description) => ({
  id,
  action,
  created_at: '2026-03-01T12:00:00.000Z',
  description: { actor: 'Sam Staff', subject: null, line: null, changes: [], ...description },
});

test("it tells who changed what of one customer's, with a link to each record that is still there", async () => {
  const entries = [
    entry('1', 'update', {
      deed: 'changed user',
      subject: { name: 'ada@example.com', link: null },
      line: { name: 'Front Desk · 101', link: { page: 'line', id: 'l1' } },
      changes: [change('Language', null, 'Spanish'), change('Password', null, null)],
    }),
  ];
  const { callsTo } = renderScreen(<AuditFeed customerId="c1" />, {
    api: { 'GET /v2/audit_log': pageOf(entries) },
  });

  expect(await screen.findByRole('listitem')).toHaveTextContent(
    'Sam Staff changed user ada@example.com on line Front Desk · 101Language: — → SpanishPassword: changed',
  );
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    '/phone-line/l1',
    '/audit/customer?customer_id=c1',
  ]);
  expect(Object.fromEntries(callsTo('GET /v2/audit_log')[0].query)).toMatchObject({
    customer_id: 'c1',
    language: 'en',
  });
});

test('what a deleted record held is shown on request', async () => {
  const deleted = entry('1', 'delete', {
    deed: 'deleted contact',
    changes: [change('Company', 'Acme', null)],
  });
  const { user } = renderScreen(<AuditFeed />, { api: { 'GET /v2/audit_log': pageOf([deleted]) } });

  expect(await screen.findByRole('listitem')).not.toHaveTextContent('Acme');
  await user.click(screen.getByRole('button', { name: 'Details' }));
  expect(screen.getByRole('listitem')).toHaveTextContent('Company: Acme');
});
