import { getLineStats, listLines } from '@patchbay/shared-api';
import { defineRemote, firstPage } from '@patchbay/shared-platform/config';
import { BellRing, Cable, Grip, Phone, PhoneCall, Speech } from 'lucide-react';

const business = { role: 'staff', group: 'business', whileViewing: 'business' } as const;

export default defineRemote({
  routes: [
    {
      path: '/phone-lines/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/list/LinesPage.tsx',
      queries: [listLines(firstPage), getLineStats()],
    },
    { path: '/phone-lines/customer/:filter?', role: 'staff', module: './src/list/LinesPage.tsx' },
    { path: '/phone-line/:id', role: 'staff', module: './src/page/LinePage.tsx' },
    { path: '/cdrs/:filter?', role: 'staff', showsEveryone: true, module: './src/calls/CallLogsPage.tsx' },
    { path: '/cdrs/customer/:filter?', role: 'staff', module: './src/calls/CallLogsPage.tsx' },
    { path: '/logs', role: 'enduser', module: './src/calls/CallHistoryPage.tsx' },
    { path: '/customer/:id/new-line', role: 'staff', module: './src/create/NewLinePage.tsx' },
    { path: '/extensions/lines/:filter?', role: 'staff', module: './src/extensions/ExtensionsPage.tsx' },
    {
      path: '/extensions/all/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/extensions/ExtensionList.tsx',
    },
    { path: '/extensions/conference_bridges', role: 'staff', module: './src/bridges/BridgesPage.tsx' },
    { path: '/extensions/conference_bridges/:id', role: 'staff', module: './src/bridges/BridgePage.tsx' },
    { path: '/ring_groups/customer', role: 'staff', module: './src/ringGroups/RingGroupsPage.tsx' },
    {
      path: '/ring_groups/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/ringGroups/AllRingGroupsPage.tsx',
    },
    { path: '/ring_group/:id', role: 'staff', module: './src/ringGroups/RingGroupPage.tsx' },
    { path: '/siptrunks/customer', role: 'staff', module: './src/trunks/TrunksPage.tsx' },
  ],
  navigation: [
    {
      label: 'list.title',
      icon: Phone,
      to: '/phone-lines',
      forCustomer: '/phone-lines/customer',
      role: 'staff',
      group: 'manage',
      order: 110,
      alsoAt: ['/phone-line'],
    },
    {
      label: 'calls.title',
      icon: PhoneCall,
      to: '/cdrs',
      forCustomer: '/cdrs/customer',
      role: 'staff',
      group: 'manage',
      order: 150,
    },
    { ...business, label: 'extensions.title', icon: Grip, to: '/extensions/lines', order: 210 },
    { ...business, label: 'bridges.title', icon: Speech, to: '/extensions/conference_bridges', order: 215 },
    {
      ...business,
      label: 'ringGroups.title',
      icon: BellRing,
      to: '/ring_groups/customer',
      order: 240,
      alsoAt: ['/ring_group'],
    },
    { ...business, label: 'trunks.title', icon: Cable, to: '/siptrunks/customer', order: 250 },
    { label: 'calls.history', icon: PhoneCall, to: '/logs', role: 'enduser', order: 50, pinned: true },
  ],
  slots: [
    { slot: 'customer.section/v1', kind: 'component', module: './src/customer/CustomerLines.tsx', order: 10 },
    { slot: 'line.settings/v1', kind: 'component', module: './src/own/OwnLineSettings.tsx' },
    { slot: 'line.create/v1', kind: 'component', module: './src/create/NewLineForm.tsx' },
  ],
});
