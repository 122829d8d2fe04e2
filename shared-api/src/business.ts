import { mutation, query, type Schemas } from './operations';

export type BusinessUser = Schemas['BusinessUser'];
export type UserGroup = Schemas['UserGroup'];
export type BusinessLocation = Schemas['Location'];
export type CallReport = Schemas['UserGroupReport'];

const customer = '/v2/customers/{customer_id}';
const reads = ['users', 'user_groups', 'extensions', 'phone_lines'] as const;
const writes = reads;

export const listBusinessUsers = query(`${customer}/users`, { reads });
export const createBusinessUser = mutation('post', `${customer}/users`, { writes });
export const updateBusinessUser = mutation('put', `${customer}/users/{business_user_id}`, { writes });
export const getBusinessUserDeletionImpact = query('/v2/business_users/impact/delete', { reads });
export const deleteBusinessUser = mutation('delete', `${customer}/users/{business_user_id}`, { writes });

export const listUserGroups = query(`${customer}/user_groups`, { reads });
export const listUserGroupReports = query(`${customer}/user_groups/report`, { reads: [...reads, 'calls'] });
export const createUserGroup = mutation('post', `${customer}/user_groups`, { writes });
export const updateUserGroup = mutation('put', `${customer}/user_groups/{user_group_id}`, { writes });
export const getUserGroupDeletionImpact = query('/v2/user_groups/impact/delete', { reads });
export const deleteUserGroup = mutation('delete', `${customer}/user_groups/{user_group_id}`, { writes });

const places = ['locations', 'extensions', 'phone_numbers', 'phone_lines'] as const;

export const listLocations = query(`${customer}/locations`, { reads: [...places, 'addresses'] });
export const getLocationStats = query(`${customer}/locations/stats`, { reads: places });
export const listLocationReports = query(`${customer}/locations/report`, { reads: [...places, 'calls'] });
export const createLocation = mutation('post', `${customer}/locations`, { writes: places });
export const updateLocation = mutation('put', `${customer}/locations/{location_id}`, { writes: places });
export const getLocationDeletionImpact = query('/v2/locations/impact/delete', { reads: places });
export const deleteLocation = mutation('delete', `${customer}/locations/{location_id}`, { writes: places });
