// The shell's build reads this file in Node, to tell the server which routes no remote may take.
import type { RouteDeclaration } from '@patchbay/shared-platform/config';

export const ownRoutes = {
  overview: { path: '/dashboard-overview', role: 'staff', showsEveryone: true },
  activity: { path: '/dashboard-activity', role: 'staff', showsEveryone: true },
  analytics: { path: '/dashboard-analytics', role: 'staff', showsEveryone: true },
  audit: { path: '/audit/:filter?', role: 'staff', showsEveryone: true },
  customerAudit: { path: '/audit/customer/:filter?', role: 'staff' },
  partnerSettings: { path: '/partner/settings', role: 'staff' },
  failedJobs: { path: '/partner/failed-jobs', role: 'staff', showsEveryone: true },
  preview: { path: '/remote-preview', role: 'staff' },
  ownSettings: { path: '/settings', role: 'enduser' },
  support: { path: '/support', role: 'staff' },
  help: { path: '/support', role: 'enduser' },
} satisfies Record<string, Pick<RouteDeclaration, 'path' | 'role' | 'showsEveryone'>>;
