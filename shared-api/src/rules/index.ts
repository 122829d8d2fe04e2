// Checks and limits on which forms and the server must agree. Nothing here may have a dependency.
export { isPoBox, isPostalCode, unitTypes } from './address';
export { callResults, suspectChangeDays, type CallResult } from './call';
export { bucketOf, releaseFor } from './canary';
export * from './catalogue';
export * from './dashboard';
export * from './deviceSettings';
export { addressLines, countryName, formatPhone, showNumber } from './display';
export { isEmail } from './email';
export { limits, maxCallPaths, maxPrice, maxTaxUnits } from './limits';
export * from './line';
export { formatMac, parseMac } from './mac';
export * from './messages';
export { agingDays } from './number';
export * from './partner';
export { isStrongPassword } from './password';
export { countryCodes, statesOf } from './regions';
