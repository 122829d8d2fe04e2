import type { Attempts } from '../Attempt';
import { businessAttempts } from './business';
import { callAttempts } from './calls';
import { carrierAttempts } from './carrier';
import { catalogueAttempts } from './catalogue';
import { changeAttempts } from './changes';
import { contactAttempts } from './contacts';
import { customerAttempts } from './customers';
import { dashboardAttempts } from './dashboard';
import { deviceAttempts } from './devices';
import { documentAttempts } from './documents';
import { extensionAttempts } from './extensions';
import { identityAttempts } from './identity';
import { importAttempts } from './imports';
import { invoiceAttempts } from './invoices';
import { jobAttempts } from './jobs';
import { lineAttempts } from './lines';
import { messageAttempts } from './messages';
import { numberAttempts } from './numbers';
import { officeAttempts } from './office';
import { orderAttempts } from './orders';
import { partnerAttempts } from './partner';
import { ratingAttempts } from './rating';
import { paymentAttempts } from './payments';
import { remoteAttempts } from './remotes';
import { searchAttempts } from './search';

export const attempts: Attempts = {
  ...identityAttempts,
  ...partnerAttempts,
  ...searchAttempts,
  ...remoteAttempts,
  ...customerAttempts,
  ...deviceAttempts,
  ...numberAttempts,
  ...carrierAttempts,
  ...orderAttempts,
  ...jobAttempts,
  ...lineAttempts,
  ...extensionAttempts,
  ...businessAttempts,
  ...officeAttempts,
  ...callAttempts,
  ...dashboardAttempts,
  ...contactAttempts,
  ...messageAttempts,
  ...catalogueAttempts,
  ...invoiceAttempts,
  ...documentAttempts,
  ...paymentAttempts,
  ...ratingAttempts,
  ...importAttempts,
  ...changeAttempts,
};
