import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { DiagnosisPanel } from './DiagnosisPanel';

test('reads the registrations once on opening, and once for each further check', async () => {
  const history = jest.fn(() => pageOf([]));
  const { user } = renderScreen(<DiagnosisPanel line={{ id: 'line' }} onClose={() => undefined} />, {
    api: {
      'GET /v2/phone_lines/line/diagnosis': { data: [{ finding: 'no_e911' }] },
      'GET /v2/registrations': history,
    },
  });
  await screen.findByText('Service');
  await screen.findByText(/30 days/);
  expect(history).toHaveBeenCalledTimes(1);
  await user.click(screen.getByRole('button', { name: 'Check again' }));
  await waitFor(() => expect(history).toHaveBeenCalledTimes(2));
});
