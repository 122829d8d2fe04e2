import { mailDocuments } from './billing/documents/mail';
import { chaseOverdue } from './billing/overdue/chase';
import { mailOverdueLetters } from './billing/overdue/mail';
import { ratingJob } from './billing/rating/catchUp';
import { runJobs } from './billing/runs/runs';
import { recountSubscriptions } from './billing/service/recount';
import { followCheckouts } from './billing/stripe/followCheckouts';
import { bulkJobs } from './bulk/work';
import { forgetIdempotencyKeys } from './core/http/idempotency';
import type { JobHandler } from './core/jobs/job';
import { mailEmergencyContacts } from './customers/emergencyContacts/alerts';
import { watchCalling } from './dashboard/callingAlerts';
import { mailDeviceOrders } from './devices/orders/orders';
import { forgetReadings } from './diagnosis/forget';
import { watchSites } from './diagnosis/siteOutages';
import { eventJobs } from './events/deliveries';
import { mailPasswordLinks } from './identity/links/passwordLinks';
import { mailNotifications } from './identity/partner/notifications';
import { mailFormerAddresses } from './identity/readdress/notice';
import { sweepImports } from './imports/sweep';
import { faxJobs } from './messages/fax/jobs';
import { purgeTrash } from './messages/mailbox';
import { voicemailJobs } from './messages/voicemail/jobs';
import { listCallerNames } from './numbers/callerName';
import { refreshTrunks } from './numbers/carrier/account/refreshTrunk';
import { syncOwnedNumbers } from './numbers/carrier/account/sync';
import { registerEmergencyAddresses } from './numbers/e911';
import { checkClaims } from './numbers/proof/byCarrier';
import { finishOrders } from './numbers/purchase';
import { releaseNumbers } from './numbers/release';
import { revertsOf } from './reverts';
import type { Services } from './services';
import { resyncPhones } from './provisioning/resync';
import { eraseDeleted } from './workflows/deletions/erase';
import { followPortOrders } from './workflows/filedPorts/follow';
import { sendPortOrders } from './workflows/filedPorts/send';
import { eraseOldCalls } from './workflows/eraseOldCalls';
import { retireExternalNumbers } from './workflows/retireExternalNumbers';
import { withdrawClaims } from './workflows/withdrawClaims';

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
