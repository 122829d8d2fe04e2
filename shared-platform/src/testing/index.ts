export { clash, fakeApi, pageOf, refusal, staffUser } from '@patchbay/shared-api/mocks';
export { affected } from './affected';
export { partnerSettings } from './partnerSettings';
export { renderScreen } from './renderScreen';
