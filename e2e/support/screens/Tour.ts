import type { DemoAccount } from '../../../cypress/journeys/signIn';
import { element, see, type Step } from '../../../cypress/journeys/steps';

export interface Tour {
  title: string;
  account?: DemoAccount;
  /** The steps that reach each screen from the one before. They run at 1440 px and at 375 px. */
  stops: Record<string, Step[]>;
}

export const rowsShown = see(element('navigation', 'Pages'));
export const dialogShown = see(element('dialog', /./));
