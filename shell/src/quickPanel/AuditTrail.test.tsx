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
      resource: 'paging_zones',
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
    expect.stringContaining('A former user added paging zones'),
  ]);
  expect(callsTo('GET /v2/audit_log')[0].query.get('customer_id')).toBe('c1');
});

test.each([
  [
    { action: 'replace', resource: 'devices', resource_name: '805EC0ABCD01' },
    'replaced device 80:5E:C0:AB:CD:01',
  ],
  [
    { action: 'reveal_credentials', resource: 'ports', resource_name: '805EC0ABCD01 #2' },
    'viewed the SIP credentials of port 80:5E:C0:AB:CD:01 #2',
  ],
  [
    {
      action: 'open',
      resource: 'voicemail_messages',
      resource_name: '(512) 555-0142',
      after: { from: '+12125550100' },
    },
    'opened a voicemail of line (512) 555-0142From: (212) 555-0100',
  ],
  [
    { action: 'open_recording', resource: 'calls', resource_name: null, after: { to: '12125550100' } },
    'opened the recording of a call To: (212) 555-0100',
  ],
  [{ resource_name: 'ACCEDEDFACED' }, 'changed customer ACCEDEDFACED'],
  [{ before: { labels: [] }, after: { labels: ['lobby', 'spare'] } }, 'labels: — → lobby, spare'],
  [
    { before: { ended_at: null }, after: { ended_at: '2026-06-15T12:00:00.123+00:00' } },
    /ended at: — → 06\/1\d\/26 \d\d:\d\d [AP]M/,
  ],
])('%j reads as "%s"', async (fields, words) => {
  renderScreen(<AuditTrail />, { api: { 'GET /v2/audit_log': pageOf([entry('1', fields)]) } });
  expect(await screen.findByRole('listitem')).toHaveTextContent(words);
});
