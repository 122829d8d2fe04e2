import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { CallLegs } from './CallLegs';
import { sampleCall } from './sampleCall';

test('tells where a call went, and whose the part through the carrier is', async () => {
  const at = '2026-03-01T03:00:00.000Z';
  const ended = { answered_at: null, ended_at: at, through_carrier: false };
  const outside = { through_carrier: true, cost_type: 'international', answered_at: at, duration: 65 };
  const data = [
    {
      ...ended,
      id: '1',
      reason: 'ring_group',
      destination: { type: 'ring_group' },
      destination_label: 'Sales',
    },
    {
      ...ended,
      ...outside,
      id: '2',
      reason: 'forward',
      destination: { type: 'number', number: '+442079460123' },
    },
  ];
  renderScreen(<CallLegs call={sampleCall} />, {
    api: { [`GET /v2/call_logs/${sampleCall.id}/legs`]: { data } },
  });
  expect((await screen.findAllByRole('listitem')).map(({ textContent }) => textContent)).toEqual([
    'Rang the group Sales',
    expect.stringMatching(/^Forwarded to \+44.*1:05 · International · Paid by the account$/),
  ]);
});
