import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { CallHistoryPage } from './CallHistoryPage';
import { CallLogsPage } from './CallLogsPage';
import { sampleCall } from './sampleCall';

function open(url, page = pageOf([sampleCall]), more = {}) {
  const [Page, list] = url.startsWith('/logs')
    ? [CallHistoryPage, 'GET /v2/call_logs']
    : [CallLogsPage, 'GET /v2/cdr'];
  const api = { [list]: page, 'GET /v2/customers/c1': () => new Promise(() => {}), ...more };
  const view = renderScreen(<Page />, { url, api });
  return { ...view, asked: () => Object.fromEntries(view.callsTo(list).at(-1).query) };
}

const usual = { page: '1', limit: '20', sort: '-start_time' };

test('lists calls, and says when it has stopped counting', async () => {
  const calls = [
    sampleCall,
    { ...sampleCall, id: 'k2', to_number: '*991', ended_at: null },
    {
      ...sampleCall,
      id: 'k3',
      from_number: null,
      caller_id_number: null,
      to_number: '6561234567',
      duration: 3725,
    },
  ];
  open('/cdrs', { ...pageOf(calls), total: 10_000, total_capped: true });
  expect(await screen.findByRole('row', { name: /\(907\) 555-0123/ })).toHaveTextContent(
    /Outbound1:05Connected/,
  );
  expect(screen.getByRole('row', { name: /Voicemail/ })).toHaveTextContent('In progress');
  expect(screen.getByRole('row', { name: /Anonymous/ })).toHaveTextContent(/\+6561234567.*1:02:05/);
  expect(screen.getByText('1–20 of 10,000+')).toBeVisible();
});

test.each([
  ['/cdrs/missed', { result: 'missed' }],
  ['/cdrs/all?number=15125550142', { number: 'is:15125550142' }],
  ['/cdrs/customer/local?customer_id=c1', { customer_id: 'c1', direction: 'local' }],
  ['/logs?filter=inbound&type=fax', { direction: 'inbound', type: 'is:fax' }],
])('%s asks for %j', async (url, filters) => {
  const { asked } = open(url, pageOf([]));
  await screen.findByText('No call logs found for the specified search');
  expect(asked()).toEqual({ ...usual, ...filters });
});

test("a link's customer is a chip that can be removed", async () => {
  const { user, asked } = open('/cdrs/all?customer_id=c1&customer_name=Grace');
  await user.click(await screen.findByRole('button', { name: /Remove.*Grace/ }));
  await waitFor(() => expect(asked()).toEqual(usual));
});

test("dates go with the viewer's time zone, and the list is always what they say", async () => {
  const { user, asked, currentUrl } = open('/logs');
  const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
  await user.click(await screen.findByRole('switch', { name: 'Fax' }));
  type('From date', '2020-03-01');
  type('To date', '2999-01-01');
  await waitFor(() => expect(asked().start_time).toBe('between:2020-03-01,2999-01-01'));
  expect(screen.queryByRole('alert')).toBeNull();
  type('To date', '2020-02-01');
  expect(screen.getByRole('alert')).toHaveTextContent('This is before the From date.');
  await waitFor(() => expect(currentUrl()).toContain('start_time=gte:2020-03-01&start_time=lte:2020-02-01'));
  type('To date', '2020-03-31');
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await waitFor(() =>
    expect(asked()).toEqual({ ...usual, type: 'is:voice', start_time: 'between:2020-03-01,2020-03-31', tz }),
  );
});

test("the customer's name stays when a period is chosen", async () => {
  const customer = { id: 'c1', display_name: 'Grace Hopper', type: 'personal' };
  const { user, asked } = open('/cdrs/all?customer_id=c1', undefined, { 'GET /v2/customers/c1': customer });
  await user.selectOptions(await screen.findByLabelText('Period'), 'Last month');

  await waitFor(() =>
    expect(asked()).toMatchObject({
      customer_id: 'c1',
      start_time: expect.stringMatching(/^between:.*-01,/),
    }),
  );
  expect(screen.getByRole('group', { name: 'Active filters' })).toHaveTextContent(/^Grace Hopper/);
  expect(screen.getByLabelText('Period')).toHaveDisplayValue('Last month');
  expect(screen.queryByRole('button', { name: 'Search' })).toBeNull();
});

test("an export is in the viewer's time zone, with or without dates", async () => {
  const { user, asked } = open('/cdrs/missed');
  await user.click(await screen.findByRole('button', { name: 'Export all' }));
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await waitFor(() => expect(asked()).toMatchObject({ format: 'csv', result: 'missed', tz }));
});

test('the detail says why a call failed, and what had been changed', async () => {
  const change = { created_at: sampleCall.start_time, user_name: 'Sam Staff', action: 'update' };
  const data = [
    {
      ...change,
      id: 'a',
      resource: 'ports',
      fields: [{ name: 'sip_password', before: '[hidden]', after: '[hidden]' }],
      in_words: [{ field: 'sip_password', label: 'SIP password', before: null, after: null }],
    },
    {
      ...change,
      id: 'b',
      resource: 'call_forwarding',
      fields: [{ name: 'offline', before: '+15125550100', after: null }],
      in_words: [{ field: 'offline', label: 'When offline', before: '(512) 555-0100', after: null }],
    },
    {
      ...change,
      id: 'c',
      action: 'delete',
      resource: 'users',
      subject: 'Mei Tanaka',
      fields: [{ name: 'phone_line_id', before: 'l1', after: null }],
    },
  ];
  const call = {
    ...sampleCall,
    action: 'received',
    result: 'device_offline',
    cause: 'SUBSCRIBER_ABSENT',
    sip_code: 480,
  };
  open('/cdrs/all?call=k1', undefined, {
    'GET /v2/call_logs/k1': call,
    'GET /v2/call_logs/k1/changes': { data },
  });

  const panel = within(await screen.findByRole('dialog', { name: 'Call details' }));
  expect(await panel.findByText('Device port, SIP password: changed')).toBeVisible();
  expect(panel.getByText('Forwarding, When offline: (512) 555-0100 → none')).toBeVisible();
  expect(panel.getByText('User Mei Tanaka: deleted')).toBeVisible();
  expect(panel.getByText(/No phone on this line was online/)).toBeVisible();
  expect(panel.getByText('The switch reported: SUBSCRIBER_ABSENT, SIP 480')).toBeVisible();
  expect(panel.getByText('(512) 555-0142, since deleted')).toBeVisible();
});
