import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { RegistryContext } from '../console/registryContext';
import { VerticalNavigation } from './VerticalNavigation';

const entry = (label, to, order, rest = {}) => ({
  label: { en: label },
  icon: '<svg/>',
  to,
  order,
  role: 'staff',
  ...rest,
});
const registry = {
  remotes: [
    {
      routes: [],
      navigation: [
        entry('Devices', '/devices', 20, { forCustomer: '/devices/theirs' }),
        entry('My Devices', '/devices', 20, { role: 'enduser' }),
      ],
    },
    {
      routes: [],
      navigation: [
        entry('Customers', '/customers', 10, { alsoAt: ['/customer'] }),
        entry('Locations', '/locations/customer', 30, { whileViewing: 'business' }),
        entry('Their devices', '/devices/customer', 40, { whileViewing: 'customer' }),
      ],
    },
  ],
};

function renderNavigation(options, value = registry) {
  renderScreen(
    <RegistryContext value={value}>
      <VerticalNavigation />
    </RegistryContext>,
    options,
  );
}

test.each([
  [undefined, []],
  ['personal', ['Their devices']],
  ['business', ['Locations', 'Their devices']],
])('with the current customer %s, staff also get %j', (type, extra) => {
  renderNavigation({ currentCustomer: type && { id: 'c1', name: 'Ada', type } });
  expect(screen.getAllByRole('link').map((link) => link.textContent)).toEqual([
    'Customers',
    'Devices',
    ...extra,
  ]);
});

test.each([
  [undefined, '/devices'],
  [{ id: 'c1', name: 'Ada', type: 'personal' }, '/devices/theirs'],
])('while %j is viewed, a list opens at %s', (currentCustomer, path) => {
  renderNavigation({ currentCustomer });
  expect(screen.getByRole('link', { name: 'Devices' })).toHaveAttribute('href', path);
});

test.each([
  ['/customer/c1', 'Customers'],
  ['/devices/inventory', 'Devices'],
  ['/devices/customer/all', 'Their devices'],
])('at %s the current entry is %s', (url, label) => {
  renderNavigation({ url, currentCustomer: { id: 'c1', name: 'Ada', type: 'personal' } });
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent(label);
});

test("a remote's own heading takes its place among the others, and an entry whose heading nobody declares comes last", () => {
  const group = (key, label, order) => ({ key, label: { en: label }, order });
  const navigation = [
    entry('Stray', '/stray', 1, { group: 'gone' }),
    entry('Customers', '/customers', 2),
    entry('Sums', '/sums', 3, { group: 'reports' }),
  ];
  const remotes = [
    { routes: [], navigation: [], groups: [group('manage', 'Manage', 100), group('sales', 'Sales', 300)] },
    { routes: [], navigation, groups: [group('reports', 'Reports', 50)] },
  ];
  renderNavigation({}, { remotes });
  expect([...screen.getByRole('navigation').children].map(({ textContent }) => textContent)).toEqual([
    'ReportsSums',
    'ManageCustomers',
    'Stray',
  ]);
});

test.each([
  [false, ['Lines', 'Invoices']],
  [true, ['Lines']],
])("what is only for the account's holder, when business_user is %s", (business_user, labels) => {
  const navigation = [
    entry('Lines', '/lines', 1, { role: 'enduser' }),
    entry('Invoices', '/account/invoices', 2, { role: 'enduser', holderOnly: true }),
  ];
  renderNavigation(
    { user: { entity: 'customer', business_user } },
    { remotes: [{ routes: [], navigation }] },
  );
  expect(screen.getAllByRole('link').map((link) => link.textContent)).toEqual(labels);
});
