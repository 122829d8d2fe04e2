import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { AuditTrail } from './AuditTrail';

const entry = (id, fields) => ({
  id,
  created_at: '2026-03-01T12:00:00.000Z',
  user_name: 'Sam Staff',
  action: 'update',
  resource: 'customers',
  resource_name: 'Ada',
  ...fields,
});

test('it tells who changed what, about the current customer', async () => {
  const entries = [
    entry('1', { before: { status: 'enabled', phone: null }, after: { status: 'suspended', phone: '555' } }),
    entry('2', { before: { status: 'enabled' }, after: { status: 'deleted' } }),
    entry('3', {
      resource: 'users',
      before: { password_hash: '[hidden]' },
      after: { password_hash: '[hidden]' },
    }),
    entry('4', {
      resource: 'ring_groups',
      action: 'create',
      user_name: null,
      before: null,
      after: { name: 'Sales' },
    }),
  ];
  const { callsTo } = renderScreen(<AuditTrail />, {
    api: { 'GET /v2/audit_log': pageOf(entries) },
    currentCustomer: { id: 'c1', name: 'Ada', type: 'personal' },
  });

  expect((await screen.findAllByRole('listitem')).map((item) => item.textContent)).toEqual([
    expect.stringContaining('Sam Staff changed customer Adastatus: enabled → suspendedphone: — → 555'),
    expect.stringContaining('Sam Staff deleted customer Ada'),
    expect.stringContaining('password: changed'),
    expect.stringContaining('A former user added ring groups'),
  ]);
  expect(callsTo('GET /v2/audit_log')[0].query.get('customer_id')).toBe('c1');
});
