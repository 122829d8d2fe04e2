import { useCurrentCustomer } from '@patchbay/shared-platform';
import { refusal } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { renderInShell } from '../testing/renderInShell';
import { GlobalSearch } from './GlobalSearch';

const hits = {
  phone_numbers: [{ id: 'n1', number_display: '(512) 555-0142', customer_name: 'Ada', city: 'Austin' }],
  devices: [{ id: 'd1', mac: '805EC0000001', model_name: 'T54W', customer_name: null }],
  customers: [{ id: 'c1', display_name: 'Ada Núñez', email: 'ada@mail.example', type: 'personal' }],
};

async function searchFor(text: string, answer: object = hits) {
  const page = renderInShell(<GlobalSearch />, { api: { 'GET /v2/search': answer } });
  await page.user.keyboard('{Control>}k{/Control}');
  await page.user.paste(text);
  return page;
}

test('hits are grouped, and the arrows and Enter open one', async () => {
  const { user, currentUrl } = await searchFor('ada');
  const devices = await screen.findByRole('group', { name: 'Devices' });
  expect(screen.getAllByRole('group').map((group) => group.getAttribute('aria-label'))).toEqual([
    'Phone Numbers',
    'Devices',
    'Customers',
  ]);

  expect(screen.getByRole('option', { selected: true })).toHaveTextContent('Ada Núñez');
  await user.keyboard('{ArrowUp}');
  expect(within(devices).getByRole('option', { selected: true })).toHaveTextContent('80:5E:C0:00:00:01');
  await user.keyboard('{Enter}');
  await waitFor(() => expect(currentUrl()).toBe('/devices?device=d1'));
});

test('one character is not sent', async () => {
  const { user, callsTo } = await searchFor('a');
  expect(screen.getByText('Type at least 2 characters to search.')).toBeVisible();
  await user.paste('d');
  await screen.findByRole('listbox');
  expect(callsTo('GET /v2/search').map(({ query }) => query.get('q'))).toEqual(['ad']);
});

test('Enter opens nothing that was found for earlier text', async () => {
  const answer = ({ query }) => (query.get('q') === 'ada' ? hits : new Promise(() => undefined));
  const { user, currentUrl } = await searchFor('ada', answer);
  await screen.findByRole('listbox');
  await user.keyboard('m{Enter}');
  expect(currentUrl()).toBe('/');
});

test.each([
  [{ phone_numbers: [], devices: [], customers: [] }, 'Nothing matches “zzz”.'],
  [() => refusal(422, 'That cannot be searched.'), 'That cannot be searched.'],
])('with no hits it says why', async (answer, message) => {
  await searchFor('zzz', answer);
  expect(await screen.findByText(message)).toBeVisible();
});

test.each([
  ['c2', 'Viewing Bob'],
  [null, 'Viewing nobody'],
])('opening a phone of the customer %s leaves the banner at "%s"', async (customer_id, banner) => {
  const Viewed = () => <p>Viewing {useCurrentCustomer().currentCustomer?.name ?? 'nobody'}</p>;
  const { user } = renderInShell(
    <>
      <GlobalSearch />
      <Viewed />
    </>,
    {
      currentCustomer: { id: 'c1', name: 'Ada', type: 'personal' },
      api: {
        'GET /v2/search': { ...hits, devices: [{ ...hits.devices[0], customer_id }] },
        'GET /v2/customers/c2': { id: 'c2', display_name: 'Bob', type: 'business' },
      },
    },
  );
  await user.keyboard('{Control>}k{/Control}805e');
  await user.click(await screen.findByRole('option', { name: /80:5E/ }));
  expect(await screen.findByText(banner)).toBeVisible();
});
