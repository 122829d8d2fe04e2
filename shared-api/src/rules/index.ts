// Checks and limits on which forms and the server must agree. Nothing here may have a dependency.
export { isEmail } from './email';
export { limits } from './limits';
