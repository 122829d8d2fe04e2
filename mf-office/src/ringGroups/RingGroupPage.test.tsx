import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { RingGroupPage } from './RingGroupPage';

const group = {
  id: 'g1',
  customer_id: 'c1',
  display_name: 'Sales',
  extension: '600',
  enabled: true,
  strategy: 'all',
  timeout: 20,
  numbers: [],
  member_names: ['Desk'],
  lineless_member_names: [],
  fallback: 'voicemail',
  fallback_extension_id: 'e1',
  fallback_destination: { type: 'voicemail', extension_id: 'e1' },
};

test.each([
  [null, 'Take a message', 'Desk (101)'],
  ['no_line', 'Play a busy signal', /go to Desk, which has no line/],
  ['no_voicemail', 'Play a busy signal', /voicemail of Desk, which takes no messages/],
  ['line_disabled', 'Refuse the call', /Desk, whose line is disabled/],
])("with the fallback's fault %s, the page says “%s”", async (fallback_fault, ending, detail) => {
  const api = {
    'GET /v2/ring_groups/g1': { ...group, fallback_fault },
    'GET /v2/extensions': pageOf([{ id: 'e1', display_name: 'Desk', extension: '101' }]),
  };
  renderScreen(<RingGroupPage />, { route: '/ring_group/:id', url: '/ring_group/g1', api });
  expect(await screen.findByText(detail)).toBeVisible();
  expect(screen.getByText(ending)).toBeVisible();
});
