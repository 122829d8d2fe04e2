export { createParcel } from './createParcel';
export type { ParcelHost } from './ParcelHost';
