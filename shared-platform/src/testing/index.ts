export { fakeApi, pageOf, refusal } from './fakeApi';
export { renderScreen, staffUser } from './renderScreen';
