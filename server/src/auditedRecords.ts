import { seenWith, type Audited } from './audit/audited';
import { ratingRecords } from './billing/rating/audited';
import { billingRecords } from './billing/audited';
import { overdueRecords } from './billing/overdue/audited';
import { stripeRecords } from './billing/stripe/audited';
import { paymentRecords } from './billing/payments/audited';
import { taxRecords } from './billing/taxes/audited';
import { bulkRecords } from './bulk/audited';
import { businessRecords } from './business/audited';
import { callRecords } from './calls/audited';
import { catalogueRecords } from './catalogue/audited';
import { contactRecords } from './contacts/audited';
import { customerRecords } from './customers/audited';
import { dashboardRecords } from './dashboard/audited';
import { deviceRecords } from './devices/audited';
import { webhookRecords } from './events/audited';
import { extensionRecords } from './extensions/audited';
import { identityRecords } from './identity/audited';
import { lineRecords } from './lines/audited';
import { lineSettingRecords } from './lines/calls/audited';
import { messageRecords } from './messages/audited';
import { numberRecords } from './numbers/audited';
import { officeRecords } from './office/audited';
import { operationRecords } from './operations/audited';
import { provisioningRecords } from './provisioning/audited';
import { supportRecords } from './support/audited';

/** How each domain's records read in the audit trail. A test fails while a table that is tracked is missing here. */
export const auditedRecords: Audited[] = [
  ...seenWith('billing.view', [
    ...billingRecords,
    ...ratingRecords,
    ...paymentRecords,
    ...taxRecords,
    ...stripeRecords,
    ...overdueRecords,
    ...catalogueRecords,
  ]),
  ...businessRecords,
  ...callRecords,
  ...contactRecords,
  ...customerRecords,
  ...dashboardRecords,
  ...deviceRecords,
  ...extensionRecords,
  ...identityRecords,
  ...lineRecords,
  ...lineSettingRecords,
  ...seenWith('messages.view', messageRecords),
  ...numberRecords,
  ...officeRecords,
  ...operationRecords,
  ...provisioningRecords,
  ...supportRecords,
  ...webhookRecords,
  ...bulkRecords,
];
