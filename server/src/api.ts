import { planRoutes } from './catalogue/plans/routes';
import { auditRoutes } from './core/audit/routes';
import type { Route } from './core/http/route';
import type { JobHandler } from './core/jobs/job';
import { addressRoutes } from './customers/addresses/routes';
import { customerRoutes } from './customers/routes';
import { deviceRoutes } from './devices/routes';
import { identityRoutes } from './identity/routes';
import type { Sessions } from './identity/Sessions';
import { lineRoutes } from './lines/routes';
import type { Carrier } from './numbers/carrier/Carrier';
import { registerEmergencyAddresses } from './numbers/e911';
import { finishOrders } from './numbers/purchase';
import { numberRoutes } from './numbers/routes';
import { customerWorkflowRoutes } from './workflows/routes';

/** What routes and jobs need beside the database. */
export interface Services {
  sessions: Sessions;
  carrier: Carrier;
}

/** Every route of the API, under its heading in the documentation. */
export function apiSections({ sessions, carrier }: Services): Record<string, Route[]> {
  return {
    'Sign-in': identityRoutes(sessions),
    Customers: [...customerRoutes, ...addressRoutes, ...customerWorkflowRoutes],
    Devices: deviceRoutes,
    Numbers: numberRoutes(carrier),
    Lines: lineRoutes,
    Catalogue: planRoutes,
    Audit: auditRoutes,
  };
}

export function jobHandlers({ carrier }: Services): JobHandler[] {
  return [finishOrders(carrier), registerEmergencyAddresses(carrier)];
}
