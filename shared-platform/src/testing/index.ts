export { affected } from './affected';
export { clash, fakeApi, pageOf, refusal } from './fakeApi';
export { partnerSettings } from './partnerSettings';
export { renderScreen, staffUser } from './renderScreen';
