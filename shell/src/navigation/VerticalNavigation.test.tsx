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
      navigation: [
        entry('Devices', '/devices', 20, { forCustomer: '/devices/theirs' }),
        entry('My Devices', '/devices', 20, { role: 'enduser' }),
      ],
    },
    {
      navigation: [
        entry('Customers', '/customers', 10, { alsoAt: ['/customer'] }),
        entry('Locations', '/locations/customer', 30, { whileViewing: 'business' }),
        entry('Their devices', '/devices/customer', 40, { whileViewing: 'customer' }),
      ],
    },
  ],
};

function renderNavigation(options) {
  renderScreen(
    <RegistryContext value={registry}>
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
    'Overview',
    'Activity',
    'Analytics',
    'Audit Trail',
    'Support',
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
