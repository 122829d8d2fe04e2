export { clash, pageOf, refusal } from './answers';
export { fakeApi } from './fakeApi';
export { defineMocks, type Call, type Exactly, type Mocks } from './Mocks';
export { paramsIn, respond } from './respond';
export { staffUser } from './staffUser';
