import { getLineStats, listLines } from '@patchbay/shared-api';
import { defineRemote, firstPage } from '@patchbay/shared-platform/config';
import { Phone, PhoneCall } from 'lucide-react';

export default defineRemote({
  routes: [
    {
      path: '/phone-lines/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/list/LinesPage.tsx',
      edits: 'lines.edit',
      queries: [listLines(firstPage), getLineStats()],
    },
    {
      path: '/phone-lines/customer/:filter?',
      role: 'staff',
      module: './src/list/LinesPage.tsx',
      edits: 'lines.edit',
    },
    { path: '/phone-line/:id', role: 'staff', module: './src/page/LinePage.tsx', edits: 'lines.edit' },
    {
      path: '/cdrs/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/calls/CallLogsPage.tsx',
      edits: 'numbers.edit',
    },
    {
      path: '/cdrs/customer/:filter?',
      role: 'staff',
      module: './src/calls/CallLogsPage.tsx',
      edits: 'numbers.edit',
    },
    { path: '/logs', role: 'enduser', module: './src/calls/CallHistoryPage.tsx' },
    {
      path: '/customer/:id/new-line',
      role: 'staff',
      module: './src/create/NewLinePage.tsx',
      edits: 'lines.edit',
    },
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
    { label: 'calls.history', icon: PhoneCall, to: '/logs', role: 'enduser', order: 50, pinned: true },
  ],
  slots: [
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/customer/CustomerLines.tsx',
      edits: 'lines.edit',
      order: 10,
    },
    { slot: 'customer.section/v1', kind: 'component', module: './src/diagnosis/QualityTrend.tsx', order: 90 },
    { slot: 'call.section/v1', kind: 'component', module: './src/diagnosis/CallQuality.tsx' },
    { slot: 'extension.calls/v1', kind: 'component', module: './src/calls/ReceivedCalls.tsx' },
    { slot: 'extension.callPlan/v1', kind: 'component', module: './src/routing/ExtensionPlanButton.tsx' },
    { slot: 'line.settings/v1', kind: 'component', module: './src/own/OwnLineSettings.tsx' },
    {
      slot: 'settings.tab/v1',
      kind: 'component',
      module: './src/providers/ProvidersTab.tsx',
      edits: 'settings.edit',
      tab: { key: 'providers', label: 'providersTab' },
      order: 20,
    },
    {
      slot: 'line.create/v1',
      kind: 'component',
      module: './src/create/NewLineForm.tsx',
      edits: 'lines.edit',
    },
  ],
});
