import { getNumberStats, listNumbers } from '@patchbay/shared-api';
import { defineRemote, firstPage } from '@patchbay/shared-platform/config';
import { ArrowLeftRight, Hash } from 'lucide-react';

export default defineRemote({
  routes: [
    {
      path: '/numbers/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/list/NumbersPage.tsx',
      edits: 'numbers.edit',
      queries: [listNumbers(firstPage), getNumberStats()],
    },
    {
      path: '/numbers/customer/:filter?',
      role: 'staff',
      module: './src/list/NumbersPage.tsx',
      edits: 'numbers.edit',
    },
    {
      path: '/porting/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/porting/PortingPage.tsx',
      edits: 'numbers.edit',
    },
    {
      path: '/porting/customer/:filter?',
      role: 'staff',
      module: './src/porting/PortingPage.tsx',
      edits: 'numbers.edit',
    },
    { path: '/add-number', role: 'staff', module: './src/buy/BuyNumbersPage.tsx', edits: 'numbers.edit' },
  ],
  navigation: [
    {
      label: 'list.title',
      icon: Hash,
      to: '/numbers',
      forCustomer: '/numbers/customer',
      role: 'staff',
      group: 'manage',
      order: 130,
      alsoAt: ['/add-number'],
    },
    {
      label: 'porting.title',
      icon: ArrowLeftRight,
      to: '/porting',
      role: 'staff',
      group: 'manage',
      order: 135,
    },
  ],
  slots: [
    {
      slot: 'number.callerName/v1',
      kind: 'component',
      module: './src/callerName/CallerNameListing.tsx',
      edits: 'numbers.edit',
    },
    {
      slot: 'number.emergencyAddress/v1',
      kind: 'component',
      module: './src/emergency/OwnEmergencyAddress.tsx',
    },
    { slot: 'number.picker/v1', kind: 'component', module: './src/picker/NumberPicker.tsx' },
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/customer/CustomerNumbers.tsx',
      edits: 'numbers.edit',
      order: 20,
    },
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/NumbersParcel.tsx', order: 40 },
    {
      slot: 'settings.tab/v1',
      kind: 'component',
      module: './src/carrier/CarrierTab.tsx',
      edits: 'settings.edit',
      tab: { key: 'carrier', label: 'carrierTab' },
      order: 10,
    },
  ],
});
