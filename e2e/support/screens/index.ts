import { callTours } from './calls';
import { customerTours } from './customers';
import { deviceTours } from './devices';
import { lineTours } from './lines';
import { messageTours } from './messages';
import { numberTours } from './numbers';
import { shellTours } from './shell';
import { otherTours } from './others';

/** Every screen and dialog, for the checks that all of them must pass. */
export const screens = [
  ...shellTours,
  ...customerTours,
  ...deviceTours,
  ...numberTours,
  ...lineTours,
  ...callTours,
  ...messageTours,
  ...otherTours,
];
