import { defineRemote } from '@patchbay/shared-platform/config';
import { Activity, ChartLine, LayoutDashboard, LifeBuoy, ScrollText, Settings } from 'lucide-react';
import { bulkChangesPath, failedJobsPath } from './src/paths';

const overAll = { role: 'staff', showsEveryone: true } as const;
const control = { role: 'staff', group: 'control' } as const;

export default defineRemote({
  routes: [
    { ...overAll, path: '/dashboard-overview', module: './src/dashboard/OverviewPage.tsx' },
    { ...overAll, path: '/dashboard-activity', module: './src/dashboard/ActivityPage.tsx' },
    { ...overAll, path: '/dashboard-analytics', module: './src/dashboard/AnalyticsPage.tsx' },
    { ...overAll, path: '/audit/:filter?', module: './src/audit/AuditPage.tsx' },
    { ...overAll, path: failedJobsPath, module: './src/jobs/FailedJobsPage.tsx', edits: 'settings.edit' },
    { ...overAll, path: bulkChangesPath, module: './src/bulk/BulkChangesPage.tsx' },
    { ...overAll, path: `${bulkChangesPath}/:id`, module: './src/bulk/BulkChangePage.tsx' },
    { path: '/audit/customer/:filter?', role: 'staff', module: './src/audit/AuditPage.tsx' },
    { path: '/partner/settings', role: 'staff', module: './src/settings/SettingsPage.tsx' },
    { path: '/settings', role: 'enduser', module: './src/settings/SettingsPage.tsx' },
    { path: '/support', role: 'staff', module: './src/support/SupportPage.tsx', edits: 'settings.edit' },
    { path: '/support', role: 'enduser', module: './src/support/SupportPage.tsx', edits: 'settings.edit' },
  ],
  groups: [
    { key: 'control', label: 'navigation.group.control', order: 0 },
    { key: 'manage', label: 'navigation.group.manage', order: 100 },
    { key: 'business', label: 'navigation.group.business', order: 200 },
    { key: 'sales', label: 'navigation.group.sales', order: 300 },
  ],
  navigation: [
    { ...control, label: 'navigation.overview', icon: LayoutDashboard, to: '/dashboard-overview', order: 0 },
    { ...control, label: 'navigation.activity', icon: Activity, to: '/dashboard-activity', order: 1 },
    { ...control, label: 'navigation.analytics', icon: ChartLine, to: '/dashboard-analytics', order: 2 },
    {
      ...control,
      label: 'audit.title',
      icon: ScrollText,
      to: '/audit',
      forCustomer: '/audit/customer',
      alsoAt: [bulkChangesPath],
      order: 3,
    },
    { ...control, label: 'support.title', icon: LifeBuoy, to: '/support', order: 90 },
    { label: 'settings.title', icon: Settings, to: '/settings', role: 'enduser', order: 90 },
    { label: 'support.help', icon: LifeBuoy, to: '/support', role: 'enduser', order: 95 },
  ],
  slots: [],
});
