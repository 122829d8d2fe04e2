import { planRoutes } from './catalogue/plans/routes';
import { contactRoutes } from './contacts/routes';
import { auditRoutes } from './core/audit/routes';
import type { Route } from './core/http/route';
import type { JobHandler } from './core/jobs/job';
import { addressRoutes } from './customers/addresses/routes';
import { customerRoutes } from './customers/routes';
import { taxRoutes } from './customers/tax/routes';
import { portRoutes } from './devices/portRoutes';
import { deviceRoutes } from './devices/routes';
import { brandingRoute } from './identity/branding';
import { mailPasswordLinks } from './identity/links/passwordLinks';
import { passwordLinkRoutes } from './identity/links/routes';
import { openIdRoutes } from './identity/oidc/routes';
import { registrationRoutes } from './identity/registration/routes';
import { identityRoutes } from './identity/routes';
import { userSettingsRoutes } from './identity/settings/routes';
import { signedUrlRoute } from './identity/signedUrls/routes';
import { callRoutes } from './lines/calls/routes';
import { credentialRoutes } from './lines/credentialRoutes';
import { lineRoutes } from './lines/routes';
import { registerEmergencyAddresses } from './numbers/e911';
import { finishOrders } from './numbers/purchase';
import { releaseNumbers } from './numbers/release';
import { numberRoutes } from './numbers/routes';
import { searchRoutes } from './search/routes';
import type { Services } from './services';
import { switchRoutes } from './switch/routes';
import { numberWorkflowRoutes } from './workflows/numberRoutes';
import { customerWorkflowRoutes } from './workflows/routes';

/** Every route of the API, under its heading in the documentation. */
export function apiSections({
  config,
  database,
  sessions,
  signedUrls,
  openId,
  carrier,
  sipVault,
  switchAccess,
}: Services): Record<string, Route[]> {
  return {
    'Sign-in': [
      ...identityRoutes(sessions),
      ...passwordLinkRoutes(database),
      ...registrationRoutes(database, sessions, config.allowRegistration),
      ...openIdRoutes(openId, sessions),
      brandingRoute({ ...config, providers: openId.providers }),
      ...userSettingsRoutes,
      signedUrlRoute(signedUrls),
    ],
    Search: searchRoutes,
    Customers: [...customerRoutes, ...addressRoutes, ...customerWorkflowRoutes, ...taxRoutes],
    Devices: [...deviceRoutes, ...portRoutes(sipVault)],
    Numbers: [...numberRoutes(carrier), ...numberWorkflowRoutes],
    Lines: [...lineRoutes, ...callRoutes, ...credentialRoutes(sipVault, config.publicUrl)],
    Contacts: contactRoutes,
    Catalogue: planRoutes,
    Audit: auditRoutes,
    Switch: switchRoutes(switchAccess),
  };
}

export function jobHandlers({ config, carrier, mailer }: Services): JobHandler[] {
  return [
    mailPasswordLinks(mailer, config.publicUrl),
    finishOrders(carrier),
    releaseNumbers(carrier),
    registerEmergencyAddresses(carrier),
  ];
}
