import { defaultFeatures } from '@patchbay/shared-api/rules';
import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { sampleLine } from '../line/sampleLine';
import { LinePage } from '../page/LinePage';
import { ProvidersTab } from './ProvidersTab';

const ready = { e911_update: 'ready', sms: 'ready', transcription: 'ready', email_to_fax: 'ready' };
const confirm = 'POST /v2/phone_lines/confirm';
const slowly = { timeout: 5000 };

function openVoicemail(providers, fields = {}, box = {}) {
  const voicemail = {
    status: 'enabled',
    timezone: 'America/Chicago',
    attach_audio: 'no',
    notify_by_email: true,
    notify_by_sms: false,
    transcription: false,
    emails: ['ana@customer.example'],
    phones: [],
    last_texts: [],
    ...box,
  };
  const line = { ...sampleLine, features: { ...defaultFeatures, sms: true }, voicemail, ...fields };
  return renderScreen(<LinePage />, {
    route: '/phone-line/:id',
    url: '/phone-line/l1?tab=voicemail',
    api: {
      'GET /v2/phone_lines/l1': () => line,
      'GET /v2/phone_lines/l1/voicemail/greeting': { has_greeting: false },
      'GET /v2/providers': providers,
      [confirm]: () => Object.assign(line, { unconfirmed_settings: [] }) && { confirmed: 1, remaining: 0 },
    },
  });
}

test('a setting without its provider says what to set up, and can only be switched off', async () => {
  openVoicemail({ ...ready, sms: 'needs_sender', transcription: 'missing' }, {}, { transcription: true });
  expect(await screen.findByText(/a number to send from/, {}, slowly)).toBeVisible();
  expect(screen.getByLabelText('Notify by SMS')).toBeDisabled();
  expect(screen.getByLabelText('Transcription')).toBeEnabled();
  expect(screen.getByLabelText('Transcription')).toHaveAccessibleDescription(/PATCHBAY_TRANSCRIPTION_URL/);
});

test('a box says why a text was not sent', async () => {
  const last_texts = [{ to: '+12125550142', status: 'opted_out', reason: null, at: '2026-03-01T04:30:00Z' }];
  openVoicemail(ready, {}, { notify_by_sms: true, phones: ['+12125550142'], last_texts });
  expect(await screen.findByLabelText('Latest texts', {}, slowly)).toHaveTextContent(
    /\(212\) 555-0142Opted out.*reply START/,
  );
});

test("staff confirm a line's setting on its tab", async () => {
  const { user, callsTo } = openVoicemail(ready, { unconfirmed_settings: ['media_bypass', 'transcription'] });
  await user.click(await screen.findByLabelText('Confirm Transcription', {}, slowly));
  await waitFor(() => expect(screen.queryByText(/until you confirm/)).toBeNull());
  expect(callsTo(confirm).map(({ body }) => body)).toEqual([{ setting: 'transcription', line_id: 'l1' }]);
});

describe('the Providers tab', () => {
  const open = (api) =>
    renderScreen(<ProvidersTab />, {
      api: {
        'GET /v2/providers': { ...ready, sms: 'needs_sender' },
        'GET /v2/partner/sms_sender': { number: null },
        'GET /v2/phone_lines/unconfirmed': { data: [] },
        ...api,
      },
    });

  test('confirms a setting on every line, a batch at a time, after asking', async () => {
    let count = 1500;
    const lines = [{ id: 'l1', label: 'Front Desk · 101', customer_name: 'Hopper Dental' }];
    const { user, callsTo } = open({
      'GET /v2/phone_lines/unconfirmed': () => ({
        data: count > 0 ? [{ setting: 'e911_update', count, lines }] : [],
      }),
      [confirm]: () => ({ confirmed: Math.min(count, 1000), remaining: (count = Math.max(0, count - 1000)) }),
    });
    await user.click(await screen.findByRole('button', { name: 'Confirm all: E-911 updates' }));
    await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Confirm' }));
    await waitFor(() => expect(screen.queryByText('Waiting for Confirmation')).toBeNull());
    expect(callsTo(confirm)).toHaveLength(2);
  });

  test('shows why the carrier cannot send from a number', async () => {
    const { user } = open({
      'PUT /v2/partner/sms_sender': refusal(422, 'No.', { number: 'It has no profile.' }),
    });
    await user.type(await screen.findByLabelText(/^Send from/), '5125550100');
    await user.click(screen.getByRole('button', { name: 'Save number' }));
    expect(await screen.findByText('It has no profile.')).toBeVisible();
  });
});
