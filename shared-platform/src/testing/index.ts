export { clash, pageOf, refusal } from '@patchbay/shared-api/mocks';
export { affected } from './affected';
export { fakeApi } from './fakeApi';
export { partnerSettings } from './partnerSettings';
export { renderScreen, staffUser } from './renderScreen';
