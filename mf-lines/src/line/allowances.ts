import { defaultFeatures, type Feature } from '@patchbay/shared-api/rules';

type Allowance = Exclude<Feature, 'e911'>;

/** The features that are a plain yes or no. E-911 also needs an address. */
export const allowances = Object.keys(defaultFeatures).filter((name): name is Allowance => name !== 'e911');
