import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { GreetingCard } from './GreetingCard';

const path = '/v2/phone_lines/line-1/voicemail/greeting';
const own = { has_greeting: true, uploaded_at: '2026-03-01T04:30:00Z' };
const none = { has_greeting: false, uploaded_at: null };

test('shows why an upload was refused, and the greeting once one is taken', async () => {
  const { user } = renderScreen(<GreetingCard lineLabel="Front Desk" lineId="line-1" />, {
    api: {
      [`GET ${path}`]: jest.fn().mockReturnValueOnce(none).mockReturnValue(own),
      [`PUT ${path}`]: jest
        .fn()
        .mockReturnValueOnce(refusal(422, 'No.', { file: 'Not a WAV.' }))
        .mockReturnValue(own),
    },
  });
  await user.click(await screen.findByRole('button', { name: 'Upload greeting' }));
  const upload = async (name: string) => {
    await user.upload(await screen.findByLabelText('Recording'), new File(['RIFF'], name));
    await waitFor(() => expect(screen.getByRole('button', { name: 'Save' })).toBeEnabled());
    await user.click(screen.getByRole('button', { name: 'Save' }));
  };
  await upload('song.wav');
  expect(await screen.findByText('Not a WAV.')).toBeVisible();
  await upload('hello.wav');
  expect(await screen.findByRole('button', { name: 'Play the greeting' })).toBeVisible();
});

test('asks before it removes the greeting', async () => {
  const { user } = renderScreen(<GreetingCard lineId="line-1" />, {
    api: {
      [`GET ${path}`]: jest.fn().mockReturnValueOnce(own).mockReturnValue(none),
      [`DELETE ${path}`]: null,
    },
  });
  await user.click(await screen.findByRole('button', { name: 'Remove' }));
  await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Remove' }));
  expect(await screen.findByText('Callers hear the standard greeting.')).toBeVisible();
});

test('read-only staff may listen, and no more', async () => {
  renderScreen(<GreetingCard lineId="line-1" />, {
    user: { read_only: true },
    api: { [`GET ${path}`]: own },
  });
  expect(await screen.findByRole('button', { name: 'Play the greeting' })).toBeEnabled();
  for (const name of ['Replace', 'Remove']) expect(screen.getByRole('button', { name })).toBeDisabled();
});
