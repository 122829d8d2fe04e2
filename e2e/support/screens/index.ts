import { billingTours } from './billing';
import { businessTours } from './business';
import { callTours } from './calls';
import { catalogueTours } from './catalogue';
import { customerTours } from './customers';
import { dashboardTours } from './dashboard';
import { deviceTours } from './devices';
import { extensionTours } from './extensions';
import { lineTours } from './lines';
import { messageTours } from './messages';
import { numberTours } from './numbers';
import { importTours } from './imports';
import { officeTours } from './office';
import { orderTours } from './orders';
import { phoneTours } from './phone';
import { rightsTours } from './rights';
import { settingsTours } from './settings';
import { shellTours } from './shell';
import { otherTours } from './others';

/** Every screen and dialog, for the checks that all of them must pass. */
export const screens = [
  ...shellTours,
  ...settingsTours,
  ...dashboardTours,
  ...customerTours,
  ...deviceTours,
  ...numberTours,
  ...orderTours,
  ...importTours,
  ...lineTours,
  ...extensionTours,
  ...businessTours,
  ...officeTours,
  ...callTours,
  ...messageTours,
  ...catalogueTours,
  ...billingTours,
  ...rightsTours,
  ...phoneTours,
  ...otherTours,
];
