import { defineRemote, type RouteDeclaration } from '@patchbay/shared-platform/config';
import { BellRing, Building2, Cable, Grip, Speech, Workflow } from 'lucide-react';

const business = { role: 'staff', group: 'business', whileViewing: 'business' } as const;
const ofStaff = { role: 'staff', edits: 'lines.edit' } as const;

/** An office's own administrator has the very screen that staff have. */
function forStaffAndOffice(route: Omit<RouteDeclaration, 'role'>): RouteDeclaration[] {
  return [
    { ...route, role: 'staff' },
    { ...route, role: 'enduser', needs: 'office.view' },
  ];
}

export default defineRemote({
  routes: [
    ...forStaffAndOffice({
      path: '/call_flows',
      module: './src/flows/CallFlowsPage.tsx',
      edits: 'lines.edit',
    }),
    ...forStaffAndOffice({
      path: '/extensions/lines/:filter?',
      module: './src/extensions/ExtensionsPage.tsx',
      edits: 'office.names',
    }),
    ...forStaffAndOffice({
      path: '/ring_groups/customer',
      module: './src/ringGroups/RingGroupsPage.tsx',
      edits: 'office.groups',
    }),
    ...forStaffAndOffice({
      path: '/ring_group/:id',
      module: './src/ringGroups/RingGroupPage.tsx',
      edits: 'office.groups',
    }),
    { path: '/office', role: 'enduser', needs: 'office.view', module: './src/home/OfficePage.tsx' },
    {
      ...ofStaff,
      path: '/extensions/all/:filter?',
      showsEveryone: true,
      module: './src/extensions/ExtensionList.tsx',
    },
    { ...ofStaff, path: '/extensions/conference_bridges', module: './src/bridges/BridgesPage.tsx' },
    { ...ofStaff, path: '/extensions/conference_bridges/:id', module: './src/bridges/BridgePage.tsx' },
    {
      ...ofStaff,
      path: '/ring_groups/:filter?',
      showsEveryone: true,
      module: './src/ringGroups/AllRingGroupsPage.tsx',
    },
    { ...ofStaff, path: '/siptrunks/customer', module: './src/trunks/TrunksPage.tsx' },
  ],
  navigation: [
    {
      role: 'enduser',
      label: 'home.title',
      icon: Building2,
      to: '/office',
      order: 15,
      alsoAt: [
        '/call_flows',
        '/extensions',
        '/ring_groups',
        '/ring_group',
        '/users',
        '/user_groups',
        '/phone_keys',
      ],
    },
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
