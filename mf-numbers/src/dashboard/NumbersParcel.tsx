import { createParcel } from '@patchbay/shared-platform/parcel';
import { NumbersCard } from './NumbersCard';

export const NumbersParcel = createParcel(NumbersCard);
