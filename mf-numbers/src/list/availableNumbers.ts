import { paths } from '@patchbay/shared-platform';

/** The inventory, without the numbers that are aging or about to be ported out. */
export const availableNumbers = paths.numbers('inventory', { is_available: 'is:true' });
