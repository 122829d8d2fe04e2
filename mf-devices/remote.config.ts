import { getDeviceStats, listDevices } from '@patchbay/shared-api';
import { defineRemote, firstPage } from '@patchbay/shared-platform/config';
import { Router } from 'lucide-react';

export default defineRemote({
  routes: [
    {
      path: '/devices/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/list/DevicesPage.tsx',
      edits: 'devices.edit',
      queries: [listDevices(firstPage), getDeviceStats()],
    },
    {
      path: '/devices/customer/:filter?',
      role: 'staff',
      module: './src/list/DevicesPage.tsx',
      edits: 'devices.edit',
    },
    {
      path: '/orders/devices/:filter?',
      role: 'staff',
      module: './src/orders/DeviceOrdersPage.tsx',
      edits: 'devices.edit',
    },
    {
      path: '/phone_keys',
      role: 'enduser',
      module: './src/keys/PhoneKeysPage.tsx',
      needs: 'office.view',
      edits: 'office.keys',
    },
  ],
  navigation: [
    {
      label: 'list.title',
      icon: Router,
      to: '/devices',
      forCustomer: '/devices/customer',
      role: 'staff',
      group: 'manage',
      order: 120,
      alsoAt: ['/orders/devices'],
    },
  ],
  slots: [
    { slot: 'port.picker/v1', kind: 'component', module: './src/picker/PortPicker.tsx' },
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/customer/CustomerDevices.tsx',
      edits: 'devices.edit',
      order: 30,
    },
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/DevicesParcel.tsx', order: 30 },
  ],
});
