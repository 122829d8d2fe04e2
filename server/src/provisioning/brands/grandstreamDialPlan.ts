import { urgentCodes } from '../Setup';

/** Its own lets no code begin with two stars. */
export const dialPlan = `{ ${[...urgentCodes, 'x+', '\\+x+', '*x+', '**x+'].join(' | ')} }`;
