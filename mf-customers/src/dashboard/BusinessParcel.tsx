import { createParcel } from '@patchbay/shared-platform/parcel';
import { BusinessCard } from './BusinessCard';

export const BusinessParcel = createParcel(BusinessCard);
