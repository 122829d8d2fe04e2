import { defaultFeatures } from '@patchbay/shared-api/rules';
import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { OwnLineSettings } from './OwnLineSettings';

const put = 'PUT /v2/customers/c1/phone_lines/l1';

function open(tab, features = {}) {
  const line = {
    ...sampleLine,
    features: { ...defaultFeatures, ...features },
    record_inbound: false,
    record_outbound: false,
    record_ondemand: false,
    call_forwarding: {
      always_enabled: false,
      busy_enabled: false,
      no_answer_enabled: false,
      offline_enabled: false,
    },
  };
  return renderScreen(<OwnLineSettings lineId="l1" />, {
    route: '/lines/:id',
    url: `/lines/l1?tab=${tab}`,
    api: { 'GET /v2/phone_lines/l1': () => line, [put]: ({ body }) => Object.assign(line, body) },
  });
}

test("only the user's own settings are offered, and a switch saves at once", async () => {
  const { user, callsTo } = open('recording');
  await user.click(await screen.findByRole('checkbox', { name: 'Record inbound calls' }, { timeout: 5000 }));
  await waitFor(() => expect(callsTo(put).map(({ body }) => body)).toEqual([{ record_inbound: true }]));
  expect(screen.getAllByRole('tab').map((tab) => tab.textContent)).toEqual([
    'Forwarding',
    'Follow-Me',
    'Voicemail',
    'Call Blocking',
    'Recording',
    'Speed Dial',
  ]);
});

test('a feature that the line is not allowed is named, and has no form', async () => {
  open('forwarding', { call_forwarding: false });
  expect(await screen.findByText(/Call forwarding. Ask your provider/)).toBeVisible();
  expect(screen.queryByRole('checkbox')).not.toBeInTheDocument();
});

test('changing tab with unsaved changes asks first', async () => {
  const { user, currentUrl } = open('forwarding');
  await user.click(await screen.findByRole('checkbox', { name: 'Always' }));
  await user.click(screen.getByRole('tab', { name: 'Recording' }));
  await user.click(await screen.findByRole('button', { name: 'Discard' }));
  await waitFor(() => expect(currentUrl()).toContain('tab=recording'));
});
