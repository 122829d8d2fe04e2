import { defineRemote } from '@patchbay/shared-platform/config';
import { BellRing, Cable, Grip, Speech, Workflow } from 'lucide-react';

const business = { role: 'staff', group: 'business', whileViewing: 'business' } as const;

export default defineRemote({
  routes: [
    { path: '/call_flows', role: 'staff', module: './src/flows/CallFlowsPage.tsx' },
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
    { ...business, label: 'flows.title', icon: Workflow, to: '/call_flows', order: 205 },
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
  ],
  slots: [],
});
