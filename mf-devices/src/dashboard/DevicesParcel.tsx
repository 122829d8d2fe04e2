import { createParcel } from '@patchbay/shared-platform/parcel';
import { DevicesCard } from './DevicesCard';

export const DevicesParcel = createParcel(DevicesCard);
