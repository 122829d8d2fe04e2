import { paths } from '@patchbay/shared-platform';

export const billingSettingsPath = `${paths.settings('staff')}?tab=billing`;
export const underbilledPath = '/subscriptions/underbilled';
export const unratedPath = (customerId: string): string => `/rates/unrated?customer_id=${customerId}`;
