import { listDevices } from '@patchbay/shared-api';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { screen, waitFor } from '@testing-library/react';
import { useCustomerScope } from './currentCustomer';
import { pageOf, refusal, renderScreen } from './testing';

const ann = { id: 'ann', name: 'Ann Lee', type: 'personal' };

function Devices() {
  const list = useList(listDevices, {
    basePath: '/devices',
    quickFilters: ['all', 'active'].map((key) => ({ key, label: key, filters: {} })),
    fields: [],
    scope: useCustomerScope('Current Customer Devices', 'active'),
  });
  return <ListPage title="Devices" list={list} columns={[]} empty="No devices" />;
}

async function renderDevices(url: string, currentCustomer?: object) {
  const api = {
    'GET /v2/devices': pageOf([]),
    'GET /v2/customers/bob': { id: 'bob', display_name: 'Bob & Co', type: 'business' },
    'GET /v2/customers/gone': () => refusal(404, 'No such customer.'),
  };
  const view = renderScreen(<Devices />, { url, currentCustomer, api });
  await screen.findByText('No devices');
  return {
    ...view,
    askedFor: () => view.callsTo('GET /v2/devices').map(({ query }) => query.get('customer_id')),
  };
}

test('narrows the list to the current customer', async () => {
  const { askedFor } = await renderDevices('/devices/customer', ann);
  expect(askedFor()).toEqual(['ann']);
  expect(screen.getByRole('button', { name: 'Remove filter: Ann Lee' })).toBeVisible();
});

test('is only offered on the whole list', async () => {
  const { askedFor } = await renderDevices('/devices', ann);
  expect(askedFor()).toEqual([null]);
  expect(screen.getByRole('link', { name: 'Current Customer Devices' })).toHaveAttribute(
    'href',
    '/devices/customer',
  );
});

test('leads to the fallback when there is no customer', async () => {
  const { currentUrl } = await renderDevices('/devices/customer');
  expect(currentUrl()).toBe('/devices/active');
});

test("a link's customer wins, and becomes the current one", async () => {
  const { askedFor, currentCustomer } = await renderDevices('/devices/customer?customer_id=bob', ann);
  await waitFor(() => expect(currentCustomer()).toEqual({ id: 'bob', name: 'Bob & Co', type: 'business' }));
  expect(askedFor()).toEqual(['bob']);
});

test('a link to a customer who is gone shows the rows of no one else', async () => {
  const { askedFor, currentCustomer } = await renderDevices('/devices/customer?customer_id=gone', ann);
  expect(askedFor()).toEqual(['gone']);
  expect(currentCustomer()).toEqual(ann);
});
