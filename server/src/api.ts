import { Records } from './audit/Records';
import { revertRoute } from './audit/revert/route';
import { auditRoutes } from './audit/routes';
import { auditedRecords } from './auditedRecords';
import { mailDocuments } from './billing/documents/mail';
import { chaseOverdue } from './billing/overdue/chase';
import { mailOverdueLetters } from './billing/overdue/mail';
import { overdueRoutes } from './billing/overdue/routes';
import { paymentRoutes } from './billing/payments/routes';
import { ratingJob } from './billing/rating/catchUp';
import { ratingRoutes } from './billing/rating/routes';
import { billingRoutes } from './billing/routes';
import { runJobs } from './billing/runs/runs';
import { recountSubscriptions } from './billing/service/recount';
import { followCheckouts } from './billing/stripe/followCheckouts';
import { stripeRoutes } from './billing/stripe/routes';
import { bulkRoutes } from './bulk/routes';
import { bulkJobs } from './bulk/work';
import { businessRoutes } from './business/routes';
import { callLogRoutes } from './calls/routes';
import { catalogueRoutes } from './catalogue/routes';
import { contactRoutes } from './contacts/routes';
import { forgetIdempotencyKeys } from './core/http/idempotency';
import { forPeopleOnly, type Route } from './core/http/route';
import type { JobHandler } from './core/jobs/job';
import { failedJobRoutes } from './core/jobs/routes';
import { addressRoutes } from './customers/addresses/routes';
import { mailEmergencyContacts } from './customers/emergencyContacts/alerts';
import { emergencyContactRoutes } from './customers/emergencyContacts/routes';
import { internationalRoutes } from './customers/international/routes';
import { noteRoutes } from './customers/notes/routes';
import { customerRoutes } from './customers/routes';
import { taxRoutes } from './customers/tax/routes';
import { watchCalling } from './dashboard/callingAlerts';
import { dashboardRoutes } from './dashboard/routes';
import { deviceImpactRoutes } from './devices/impact';
import { mailDeviceOrders } from './devices/orders/orders';
import { deviceOrderRoutes } from './devices/orders/routes';
import { portRoutes } from './devices/portRoutes';
import { deviceRoutes } from './devices/routes';
import { forgetReadings } from './diagnosis/forget';
import { diagnosisRoutes } from './diagnosis/routes';
import { watchSites } from './diagnosis/siteOutages';
import { eventJobs } from './events/deliveries';
import { webhookRoutes } from './events/routes';
import { bridgeRoutes } from './extensions/bridgeRoutes';
import { extensionRoutes } from './extensions/routes';
import { apiKeyRoutes } from './identity/apiKeys/routes';
import { brandingRoute } from './identity/branding';
import { hostCheckRoute } from './identity/hostProof/routes';
import { mailPasswordLinks } from './identity/links/passwordLinks';
import { passwordLinkRoutes } from './identity/links/routes';
import { openIdRoutes } from './identity/oidc/routes';
import { mailNotifications } from './identity/partner/notifications';
import { partnerRoutes } from './identity/partner/routes';
import { mailFormerAddresses } from './identity/readdress/notice';
import { registrationRoutes } from './identity/registration/routes';
import { identityRoutes } from './identity/routes';
import { userSettingsRoutes } from './identity/settings/routes';
import { signedUrlRoute } from './identity/signedUrls/routes';
import { teamRoutes } from './identity/team/routes';
import { twoStepRoutes } from './identity/twoStep/routes';
import { viewAsRoute } from './identity/viewAs/routes';
import { importRoutes } from './imports/routes';
import { sweepImports } from './imports/sweep';
import { callRoutes } from './lines/calls/routes';
import { credentialRoutes } from './lines/credentialRoutes';
import { providerRoutes } from './lines/providers/routes';
import { lineRoutes } from './lines/routes';
import { callPlanRoute } from './lines/routing/routes';
import { softphoneRoutes } from './lines/softphones/routes';
import { faxJobs } from './messages/fax/jobs';
import { faxRoutes } from './messages/fax/routes';
import { greetingRoutes } from './messages/greeting/routes';
import { purgeTrash } from './messages/mailbox';
import { smsRoutes } from './messages/sms/routes';
import { voicemailJobs } from './messages/voicemail/jobs';
import { voicemailRoutes } from './messages/voicemail/routes';
import { listCallerNames } from './numbers/callerName';
import { refreshTrunks } from './numbers/carrier/account/refreshTrunk';
import { carrierAccountRoutes } from './numbers/carrier/account/routes';
import { syncOwnedNumbers } from './numbers/carrier/account/sync';
import { registerEmergencyAddresses } from './numbers/e911';
import { emergencyUpdateRoutes } from './numbers/emergencyUpdates/routes';
import { numberImpactRoutes } from './numbers/impact';
import { portOrderRoutes } from './numbers/porting/routes';
import { officeRoutes } from './office/routes';
import { checkClaims } from './numbers/proof/byCarrier';
import { proofRoutes } from './numbers/proof/routes';
import { finishOrders } from './numbers/purchase';
import { releaseNumbers } from './numbers/release';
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
import { resyncPhones } from './provisioning/resync';
import { customerImpactRoutes } from './workflows/customerImpact';
import { eraseDeleted } from './workflows/deletions/erase';
import { deletionRoutes } from './workflows/deletions/routes';
import { followPortOrders } from './workflows/filedPorts/follow';
import { filedPortRoutes } from './workflows/filedPorts/routes';
import { sendPortOrders } from './workflows/filedPorts/send';
import { numberWorkflowRoutes } from './workflows/numberRoutes';
import { changePortOrderRoute } from './workflows/portOrderRoute';
import { eraseOldCalls } from './workflows/eraseOldCalls';
import { retireExternalNumbers } from './workflows/retireExternalNumbers';
import { customerWorkflowRoutes } from './workflows/routes';
import { withdrawClaims } from './workflows/withdrawClaims';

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

export function jobHandlers(services: Services): JobHandler[] {
  const { config, carriers, mailer, portingVault } = services;
  return [
    ...mailPasswordLinks(mailer, config.publicUrl),
    mailFormerAddresses(mailer, config.publicUrl),
    ...mailNotifications(mailer, config.publicUrl),
    mailEmergencyContacts(mailer, config.publicUrl),
    mailDeviceOrders(mailer, config.publicUrl),
    finishOrders(carriers),
    releaseNumbers(carriers),
    registerEmergencyAddresses(carriers),
    listCallerNames(carriers),
    sendPortOrders(carriers, portingVault),
    ...followPortOrders(carriers, portingVault),
    syncOwnedNumbers(carriers),
    refreshTrunks(carriers),
    ...checkClaims(carriers),
    withdrawClaims(),
    retireExternalNumbers(),
    ...voicemailJobs(services),
    ...faxJobs(services),
    ...runJobs(),
    ratingJob(),
    mailDocuments(mailer, services.fileWorkers, config.publicUrl),
    recountSubscriptions(),
    followCheckouts(services.gateways),
    chaseOverdue(),
    mailOverdueLetters(mailer, config.publicUrl),
    purgeTrash(),
    eraseOldCalls(),
    eraseDeleted(),
    ...bulkJobs(revertsOf(services)),
    ...eventJobs(services.webhookVault, services.webhookSender),
    watchCalling(),
    watchSites(),
    forgetReadings(),
    resyncPhones(),
    sweepImports(),
    forgetIdempotencyKeys(),
  ];
}
