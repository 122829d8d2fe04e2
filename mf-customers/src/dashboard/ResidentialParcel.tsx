import { createParcel } from '@patchbay/shared-platform/parcel';
import { ResidentialCard } from './ResidentialCard';

export const ResidentialParcel = createParcel(ResidentialCard);
