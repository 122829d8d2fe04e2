import { businessJourneys } from './business';
import { callJourneys } from './calls';
import { catalogueJourneys } from './catalogue';
import { customersJourneys } from './customers';
import { dashboardJourneys } from './dashboard';
import { deviceJourneys } from './devices';
import { endUserJourneys } from './endUser';
import { importJourneys } from './imports';
import { lookWithoutChanging, seeOwnDevices } from './roles';
import { lineJourneys } from './lines';
import { messageJourneys } from './messages';
import { numberJourneys } from './numbers';
import { onboard } from './onboarding';
import { orderJourneys } from './orders';
import { rightsJourneys } from './rights';
import { settingsJourneys } from './settings';
import { shellJourneys } from './shell';
import { returnToDeepLink } from './signIn';
import type { Step } from './steps';

/** Each runs once, on a fresh demo, in a browser that is not signed in. They do not depend on each other. */
export const journeys: Record<string, Step[]> = {
  'a deep link survives signing in, but not signing out': returnToDeepLink,
  'staff take a new customer from nothing to a working line': onboard({
    lastName: 'Hopper',
    mac: '02:00:5E:10:00:01',
    number: '(314) 555-0100',
  }),
  'an end user sees their own devices, and none of the console': seeOwnDevices,
  'the read-only user opens every list and panel, and can change nothing': lookWithoutChanging,
  ...shellJourneys,
  ...settingsJourneys,
  ...dashboardJourneys,
  ...deviceJourneys,
  ...lineJourneys,
  ...businessJourneys,
  ...callJourneys,
  ...customersJourneys,
  ...numberJourneys,
  ...orderJourneys,
  ...catalogueJourneys,
  ...messageJourneys,
  ...endUserJourneys,
  ...importJourneys,
  ...rightsJourneys,
};
