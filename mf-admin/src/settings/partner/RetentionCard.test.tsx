import { partnerSettings, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { RetentionCard } from './RetentionCard';

const put = 'PUT /v2/partner/settings';
const api = { 'GET /v2/partner/settings': { ...partnerSettings, keep_recordings_days: 45 }, [put]: {} };

test('a shorter time is saved only once it is confirmed', async () => {
  const { user, callsTo } = renderScreen(<RetentionCard />, { api });
  await user.selectOptions(await screen.findByLabelText('Keep calls'), '180 days');
  const dialog = await screen.findByRole('alertdialog');
  expect(dialog).toHaveTextContent('Every call older than 180 days will be erased');
  expect(callsTo(put)).toEqual([]);

  await user.click(within(dialog).getByRole('button', { name: 'Erase old calls' }));
  await screen.findByText('Saved settings');
  expect(callsTo(put)[0].body).toEqual({ keep_calls_days: 180, if_unchanged: { keep_calls_days: null } });
});

test('a time that a program chose is shown, and a longer one is saved at once', async () => {
  const { user, callsTo } = renderScreen(<RetentionCard />, { api });
  const recordings = await screen.findByLabelText('Keep recordings');
  expect(recordings).toHaveDisplayValue('45 days');
  await user.selectOptions(recordings, 'For good');
  await screen.findAllByText('Saved settings');
  expect(callsTo(put)[0].body).toMatchObject({ keep_recordings_days: null });
});
