// The shell's build reads this file in Node, to tell the server which routes no remote may take.
import type { Role } from '@patchbay/shared-platform/config';

export const ownRoutes = {
  overview: { path: '/dashboard-overview', role: 'staff' },
  activity: { path: '/dashboard-activity', role: 'staff' },
  analytics: { path: '/dashboard-analytics', role: 'staff' },
  partnerSettings: { path: '/partner/settings', role: 'staff' },
  failedJobs: { path: '/partner/failed-jobs', role: 'staff' },
  ownSettings: { path: '/settings', role: 'enduser' },
  support: { path: '/support', role: 'staff' },
  help: { path: '/support', role: 'enduser' },
} satisfies Record<string, { path: string; role: Role }>;
