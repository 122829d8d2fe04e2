import { auditRoutes } from './core/audit/routes';
import type { Route } from './core/http/route';
import type { JobHandler } from './core/jobs/job';
import { customerRoutes } from './customers/routes';
import { identityRoutes } from './identity/routes';
import type { Sessions } from './identity/Sessions';

/** What routes and jobs need beside the database. */
export interface Services {
  sessions: Sessions;
}

/** Every route of the API, under its heading in the documentation. */
export function apiSections({ sessions }: Services): Record<string, Route[]> {
  return {
    'Sign-in': identityRoutes(sessions),
    Customers: customerRoutes,
    Audit: auditRoutes,
  };
}

export function jobHandlers(): JobHandler[] {
  return [];
}
