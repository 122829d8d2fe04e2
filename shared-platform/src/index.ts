export { BrandMark } from './brand/BrandMark';
export type { LiveRelease, Registry, Release, Role } from './config';
export { useCurrentCustomer, useCustomerScope, useViewCustomer } from './currentCustomer';
export { ForCustomer } from './ForCustomer';
export { paths } from './paths';
export { StaffLink, useMay, Writes } from './permissions';
export { useSession, type Contribution, type CurrentCustomer, type Platform, type Session } from './platform';
export { Slot } from './slots/Slot';
export type { SlotName, SlotProps } from './slots/slotProps';
export { useSlotSettled } from './slots/useSlotSettled';
export { useSlotTabs } from './slots/useSlotTabs';
export { SwitchedOff } from './SwitchedOff';
export { useRecordOpened } from './useRecordOpened';

// For the shell alone: these are not handed to remotes.
export { useLogoAddress } from './brand/useLogoAddress';
export { isOpenTo } from './permissions';
export { usePlatform } from './platform';
export { PlatformProvider } from './PlatformProvider';
export { RemoteView } from './RemoteView';
