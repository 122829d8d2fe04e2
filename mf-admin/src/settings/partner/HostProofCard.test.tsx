import { partnerSettings, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { HostProofCard } from './HostProofCard';

test('staff see the record to make, why a check failed, and then that the host is in use', async () => {
  const record = { type: 'TXT', name: '_patchbay.teal.example', value: 'patchbay-verification=p1' };
  const settings = { ...partnerSettings, login_host: 'teal.example', login_host_record: record };
  let isPublished = false;
  const { user } = renderScreen(<HostProofCard />, {
    api: {
      'GET /v2/partner/settings': () => settings,
      'POST /v2/partner/login_host/check': () =>
        isPublished
          ? Object.assign(settings, { login_host_proven: true })
          : refusal(409, 'It has no TXT record.'),
    },
  });
  expect(await screen.findByText(record.value)).toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: 'Check the record' }));
  expect(await screen.findByText('It has no TXT record.')).toBeInTheDocument();

  isPublished = true;
  await user.click(screen.getByRole('button', { name: 'Check the record' }));
  expect(await screen.findByText(/Links in your mail lead to teal.example/)).toBeInTheDocument();
});
