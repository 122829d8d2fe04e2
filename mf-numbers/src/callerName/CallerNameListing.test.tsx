import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { numberInService } from '../testing/numbers';
import { CallerNameListing } from './CallerNameListing';

function show(carrier, state) {
  const number = numberInService('0101', { cnam: 'HOPPER', ...state });
  return renderScreen(<CallerNameListing numberId="0101" />, {
    api: {
      'GET /v2/phone_numbers/0101': () => number,
      'GET /v2/partner/carrier': { carrier },
      'POST /v2/phone_numbers/0101/cnam_listing': () => Object.assign(number, { cnam_status: 'listed' }),
    },
  });
}

it('lists an earlier name when asked', async () => {
  const { user } = show('telnyx', { cnam_status: 'not_listed' });
  await user.click(await screen.findByRole('button', { name: 'List at carrier' }));
  expect(await screen.findByText('Listed')).toBeVisible();
});

it.each([
  ['telnyx', { cnam_status: 'failed', cnam_error: 'No punctuation.' }, /No punctuation/, 1],
  ['none', { cnam_status: 'not_set_up' }, /connect a Telnyx account/, 0],
  ['simulated', { cnam_status: 'listed' }, /is simulated/, 0],
])('with the carrier %s, explains %j', async (carrier, state, words, buttons) => {
  show(carrier, state);
  await screen.findByText(words);
  await waitFor(() => expect(screen.queryAllByRole('button')).toHaveLength(buttons));
});
