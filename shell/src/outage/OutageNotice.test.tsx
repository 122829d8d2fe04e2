import { send } from '@patchbay/shared-api/transport';
import { pageOf, refusal } from '@patchbay/shared-platform/testing';
import { useQuery } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/react';
import { renderInShell } from '../testing/renderInShell';
import { OutageNotice } from './OutageNotice';

function Customers() {
  const { status } = useQuery({
    queryKey: ['customers'],
    queryFn: () => send({ method: 'get', path: '/v2/customers' }),
    retry: false,
  });
  return <p>{status}</p>;
}

const page = (
  <>
    <OutageNotice />
    <Customers />
  </>
);
const notice = () => screen.queryByText(/cannot reach its data/);

test('shows while the database is away, and then loads again what failed', async () => {
  let isAway = true;
  const unlessAway = (answer: object) => () => (isAway ? refusal(503, 'The database is away.') : answer);
  renderInShell(page, {
    api: { 'GET /readyz': unlessAway({}), 'GET /v2/customers': unlessAway(pageOf([])) },
  });
  await waitFor(() => expect(notice()).toBeVisible());
  await screen.findByText('error');

  isAway = false;
  await screen.findByText('success', {}, { timeout: 20_000 });
  expect(notice()).toBeNull();
});

test('stays away when one call fails on a server that is well', async () => {
  const { callsTo } = renderInShell(page, {
    api: { 'GET /readyz': {}, 'GET /v2/customers': () => refusal(503, 'The carrier is away.') },
  });
  await screen.findByText('error');
  await waitFor(() => expect(callsTo('GET /readyz')).toHaveLength(1));
  expect(notice()).toBeNull();
});
