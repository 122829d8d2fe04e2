import { Records } from './audit/Records';
import { revertRoute } from './audit/revert/route';
import { auditRoutes } from './audit/routes';
import { auditedRecords } from './auditedRecords';
import { overdueRoutes } from './billing/overdue/routes';
import { paymentRoutes } from './billing/payments/routes';
import { ratingRoutes } from './billing/rating/routes';
import { billingRoutes } from './billing/routes';
import { stripeRoutes } from './billing/stripe/routes';
import { bulkRoutes } from './bulk/routes';
import { businessRoutes } from './business/routes';
import { callLogRoutes } from './calls/routes';
import { catalogueRoutes } from './catalogue/routes';
import { contactRoutes } from './contacts/routes';
import { forPeopleOnly, type Route } from './core/http/route';
import { failedJobRoutes } from './core/jobs/routes';
import { addressRoutes } from './customers/addresses/routes';
import { emergencyContactRoutes } from './customers/emergencyContacts/routes';
import { internationalRoutes } from './customers/international/routes';
import { noteRoutes } from './customers/notes/routes';
import { customerRoutes } from './customers/routes';
import { taxRoutes } from './customers/tax/routes';
import { dashboardRoutes } from './dashboard/routes';
import { deviceImpactRoutes } from './devices/impact';
import { deviceOrderRoutes } from './devices/orders/routes';
import { portRoutes } from './devices/portRoutes';
import { deviceRoutes } from './devices/routes';
import { diagnosisRoutes } from './diagnosis/routes';
import { webhookRoutes } from './events/routes';
import { bridgeRoutes } from './extensions/bridgeRoutes';
import { extensionRoutes } from './extensions/routes';
import { apiKeyRoutes } from './identity/apiKeys/routes';
import { brandingRoute } from './identity/branding';
import { hostCheckRoute } from './identity/hostProof/routes';
import { passwordLinkRoutes } from './identity/links/routes';
import { openIdRoutes } from './identity/oidc/routes';
import { partnerRoutes } from './identity/partner/routes';
import { registrationRoutes } from './identity/registration/routes';
import { identityRoutes } from './identity/routes';
import { userSettingsRoutes } from './identity/settings/routes';
import { signedUrlRoute } from './identity/signedUrls/routes';
import { teamRoutes } from './identity/team/routes';
import { twoStepRoutes } from './identity/twoStep/routes';
import { viewAsRoute } from './identity/viewAs/routes';
import { importRoutes } from './imports/routes';
import { jobHandlers } from './jobHandlers';
import { callRoutes } from './lines/calls/routes';
import { credentialRoutes } from './lines/credentialRoutes';
import { providerRoutes } from './lines/providers/routes';
import { lineRoutes } from './lines/routes';
import { callPlanRoute } from './lines/routing/routes';
import { softphoneRoutes } from './lines/softphones/routes';
import { faxRoutes } from './messages/fax/routes';
import { greetingRoutes } from './messages/greeting/routes';
import { smsRoutes } from './messages/sms/routes';
import { voicemailRoutes } from './messages/voicemail/routes';
import { carrierAccountRoutes } from './numbers/carrier/account/routes';
import { emergencyUpdateRoutes } from './numbers/emergencyUpdates/routes';
import { numberImpactRoutes } from './numbers/impact';
import { portOrderRoutes } from './numbers/porting/routes';
import { officeRoutes } from './office/routes';
import { proofRoutes } from './numbers/proof/routes';
import { numberRoutes } from './numbers/routes';
import { operatorNumberRoutes } from './operations/numberRoutes';
import { hostRoutes } from './operations/hostRoutes';
import { operationRoutes } from './operations/routes';
import { operatorSwitchRoutes } from './operations/switchRoutes';
import { provisioningRoutes } from './provisioning/routes';
import { backendRoute } from './remotes/backend/routes';
import { Reports } from './remotes/health/Reports';
import { healthRoutes } from './remotes/health/routes';
import { previewRoute } from './remotes/previews';
import { publishRoute, rolloutRoutes } from './remotes/routes';
import { revertsOf } from './reverts';
import { searchRoutes } from './search/routes';
import type { Services } from './services';
import { supportRoutes } from './support/routes';
import { switchRoutes } from './switch/routes';
import { switchStatusRoute } from './switch/statusRoute';
import { customerImpactRoutes } from './workflows/customerImpact';
import { deletionRoutes } from './workflows/deletions/routes';
import { filedPortRoutes } from './workflows/filedPorts/routes';
import { numberWorkflowRoutes } from './workflows/numberRoutes';
import { changePortOrderRoute } from './workflows/portOrderRoute';
import { customerWorkflowRoutes } from './workflows/routes';

/** Every route of the API, under its heading in the documentation. */
export function apiSections(services: Services): Record<string, Route[]> {
  const {
    config,
    database,
    sessions,
    signInGate,
    signedUrls,
    openId,
    dns,
    carriers,
    portingVault,
    sipVault,
    pins,
    provisioner,
    sipHasher,
    trunks,
    metrics,
  } = services;
  return {
    'Sign-in': [
      ...identityRoutes(signInGate),
      ...passwordLinkRoutes(database),
      ...registrationRoutes(database, sessions, config.allowRegistration),
      ...openIdRoutes(openId, signInGate),
      brandingRoute({ ...config, providers: openId.providers }),
      ...forPeopleOnly([...userSettingsRoutes, ...twoStepRoutes(signInGate)]),
      signedUrlRoute(signedUrls),
      viewAsRoute(sessions),
    ],
    Partner: [
      ...partnerRoutes(config),
      hostCheckRoute(database, dns),
      ...forPeopleOnly([...teamRoutes, ...apiKeyRoutes]),
    ],
    Search: searchRoutes,
    Customers: [
      ...customerRoutes,
      ...addressRoutes,
      ...emergencyContactRoutes,
      ...internationalRoutes,
      ...noteRoutes,
      ...customerWorkflowRoutes,
      ...customerImpactRoutes,
      ...taxRoutes,
    ],
    Devices: [
      ...deviceRoutes,
      ...deviceImpactRoutes,
      ...portRoutes(sipVault),
      ...provisioningRoutes(provisioner),
    ],
    Numbers: [
      ...numberRoutes(carriers),
      ...proofRoutes(carriers),
      ...emergencyUpdateRoutes(database, carriers),
      ...numberWorkflowRoutes,
      ...numberImpactRoutes,
    ],
    Carrier: [...carrierAccountRoutes(carriers), switchStatusRoute(database, trunks)],
    Lines: [
      ...lineRoutes(services),
      ...providerRoutes(services.providers),
      ...callRoutes,
      callPlanRoute,
      ...credentialRoutes(sipVault, config.sipServer),
      ...softphoneRoutes(database, sipVault, config.sipServer),
      ...diagnosisRoutes(database),
    ],
    Extensions: [...extensionRoutes, ...bridgeRoutes(pins)],
    Office: officeRoutes(pins, services.speech),
    Business: businessRoutes(pins),
    Contacts: contactRoutes,
    Calls: callLogRoutes(new Records(auditedRecords)),
    Voicemail: [
      ...voicemailRoutes(services.mailedLinks),
      ...greetingRoutes,
      ...smsRoutes(services.textCarriers),
    ],
    Fax: faxRoutes(services),
    Catalogue: catalogueRoutes,
    Rating: ratingRoutes,
    Invoices: billingRoutes,
    Payments: [...paymentRoutes(services.gateways), ...stripeRoutes(services.gateways)],
    Overdue: overdueRoutes(services.gateways),
    Orders: [
      ...portOrderRoutes(portingVault),
      changePortOrderRoute(portingVault),
      ...filedPortRoutes(carriers, portingVault),
      ...deviceOrderRoutes,
    ],
    Imports: importRoutes({ sipVault, pins }),
    Support: supportRoutes,
    Dashboard: dashboardRoutes,
    Audit: [...auditRoutes(auditedRecords), revertRoute(revertsOf(services))],
    Deletions: deletionRoutes,
    'Bulk changes': bulkRoutes(revertsOf(services)),
    Webhooks: webhookRoutes(services.webhookVault),
    Jobs: failedJobRoutes(jobHandlers(services)),
    Remotes: [
      publishRoute(config.publicUrl),
      ...rolloutRoutes,
      previewRoute(database),
      ...healthRoutes(new Reports(database)),
      backendRoute,
    ],
    Operations: [
      ...operationRoutes(database, metrics, config.publicUrl),
      ...operatorNumberRoutes(database),
      ...hostRoutes(database),
      ...operatorSwitchRoutes(trunks),
    ],
    Switch: switchRoutes({ database, hasher: sipHasher, pins, trunks }),
  };
}

/** Such as `GET /v2/customers`. */
export function operationsOf(services: Services): string[] {
  return Object.values(apiSections(services)).flatMap((routes) =>
    routes.map(({ method, path }) => `${method} ${path}`),
  );
}
