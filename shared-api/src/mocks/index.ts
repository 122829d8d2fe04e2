export { clash, pageOf, refusal } from './answers';
export { defineMocks, type Call, type Exactly, type Mocks } from './Mocks';
export { paramsIn, respond } from './respond';
