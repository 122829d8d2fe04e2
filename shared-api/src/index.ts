export * from './customers';
export * from './devices';
export * from './identity';
export * from './lines';
export * from './numbers';
export type { DataOf, InputOf } from './operations';
export * from './plans';
export * from './search';
export * from './tax';
