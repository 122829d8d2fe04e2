import { usageDays } from '@patchbay/shared-api/rules';
import { keepToStaff } from '../core/http/requirePermission';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import type { Pins } from '../core/Pins';
import { customers } from '../customers/resource';
import { addGroup, changeGroup, deleteGroup } from './groups';
import { businessImpactRoutes } from './impact';
import { addLocation, changeLocation, deleteLocation, locationStats } from './locations';
import { businessUsers, locationReports, locations, userGroupReports, userGroups } from './resources';
import {
  BusinessUserChanges,
  Leaving,
  LocationChanges,
  LocationStats,
  NewBusinessUser,
  NewLocation,
  NewUserGroup,
  UserGroupChanges,
} from './schemas';
import { addBusinessUser, changeBusinessUser, removeBusinessUser } from './users';

const customer = '/v2/customers/{customer_id}';
const ofCustomer = { access: 'staff', parent: customers } as const;
const ofOffice = { access: 'office', permission: 'office.view', parent: customers } as const;

const userRoutes = (pins: Pins): Route[] => [
  childListRoute(businessUsers, {
    path: `${customer}/users`,
    summary: "List a customer's business users",
    ...ofOffice,
  }),
  route({
    method: 'POST',
    path: `${customer}/users`,
    summary: 'Add a business user. With portal access, they are mailed a link for choosing a password',
    access: 'office',
    permission: 'office.users',
    body: NewBusinessUser,
    status: 201,
    response: itemOf(businessUsers),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        keepToStaff(actor, body, 'is_office_admin');
        return get(tx, businessUsers, await addBusinessUser(tx, pins, params.customer_id, body));
      }),
  }),
  route({
    method: 'PUT',
    path: `${customer}/users/{business_user_id}`,
    summary: 'Change a business user. A new address ends their sessions and clears their password',
    access: 'office',
    permission: 'office.users',
    undoable: { except: ['email', 'phone_line_id', 'hand_over', 'is_office_admin'] },
    body: BusinessUserChanges,
    response: itemOf(businessUsers),
    handle: ({ params: { customer_id, business_user_id: id }, body, actor, transact }) =>
      transact(async (tx) => {
        keepToStaff(actor, body, 'is_office_admin');
        await changeBusinessUser(tx, pins, { customer_id, id }, body);
        return get(tx, businessUsers, id);
      }),
  }),
  route({
    method: 'DELETE',
    path: `${customer}/users/{business_user_id}`,
    summary: 'Remove a business user, and end their sessions. Their line stays, without their settings',
    access: 'office',
    permission: 'office.users',
    query: Leaving,
    handle: ({ params: { customer_id, business_user_id: id }, query, transact }) =>
      transact((tx) => removeBusinessUser(tx, pins, { customer_id, id }, query.keep_settings)),
  }),
];

const groupRoutes = [
  childListRoute(userGroups, {
    path: `${customer}/user_groups`,
    summary: "List a customer's user groups",
    ...ofOffice,
  }),
  childListRoute(userGroupReports, {
    path: `${customer}/user_groups/report`,
    summary: `Total the calls of each group's members in the last ${usageDays} days`,
    ...ofOffice,
  }),
  route({
    method: 'POST',
    path: `${customer}/user_groups`,
    summary: 'Add a user group',
    access: 'office',
    permission: 'office.users',
    undoable: true,
    body: NewUserGroup,
    status: 201,
    response: itemOf(userGroups),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        keepToStaff(actor, body, 'default_features');
        return get(tx, userGroups, await addGroup(tx, params.customer_id, body));
      }),
  }),
  route({
    method: 'PUT',
    path: `${customer}/user_groups/{user_group_id}`,
    summary: "Change a user group. Its default features are set on new members' lines",
    access: 'office',
    permission: 'office.users',
    undoable: true,
    body: UserGroupChanges,
    response: itemOf(userGroups),
    handle: ({ params: { customer_id, user_group_id: id }, body, actor, transact }) =>
      transact(async (tx) => {
        keepToStaff(actor, body, 'default_features');
        await changeGroup(tx, { customer_id, id }, body);
        return get(tx, userGroups, id);
      }),
  }),
  route({
    method: 'DELETE',
    path: `${customer}/user_groups/{user_group_id}`,
    summary: 'Delete a user group. Its members stay',
    access: 'office',
    permission: 'office.users',
    handle: ({ params: { customer_id, user_group_id: id }, transact }) =>
      transact((tx) => deleteGroup(tx, { customer_id, id })),
  }),
];

const locationRoutes = [
  childListRoute(locations, {
    path: `${customer}/locations`,
    summary: "List a customer's locations",
    permission: 'service.view',
    ...ofCustomer,
  }),
  childListRoute(locationReports, {
    path: `${customer}/locations/report`,
    summary: `Total the calls of each location's extensions in the last ${usageDays} days`,
    permission: 'service.view',
    ...ofCustomer,
  }),
  route({
    method: 'GET',
    path: `${customer}/locations/stats`,
    summary: 'Count locations, and the extensions with and without one',
    access: 'staff',
    permission: 'service.view',
    response: LocationStats,
    handle: ({ params, transact }) => transact((tx) => locationStats(tx, params.customer_id)),
  }),
  route({
    method: 'POST',
    path: `${customer}/locations`,
    summary: 'Add a location',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    body: NewLocation,
    status: 201,
    response: itemOf(locations),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => get(tx, locations, await addLocation(tx, params.customer_id, body))),
  }),
  route({
    method: 'PUT',
    path: `${customer}/locations/{location_id}`,
    summary: 'Change a location, or which extensions are there',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    body: LocationChanges,
    response: itemOf(locations),
    handle: ({ params: { customer_id, location_id: id }, body, transact }) =>
      transact(async (tx) => {
        await changeLocation(tx, { customer_id, id }, body);
        return get(tx, locations, id);
      }),
  }),
  route({
    method: 'DELETE',
    path: `${customer}/locations/{location_id}`,
    summary: 'Delete a location. Its extensions stay',
    access: 'staff',
    permission: 'lines.edit',
    handle: ({ params: { customer_id, location_id: id }, transact }) =>
      transact((tx) => deleteLocation(tx, { customer_id, id })),
  }),
];

export const businessRoutes = (pins: Pins): Route[] => [
  ...userRoutes(pins),
  ...groupRoutes,
  ...locationRoutes,
  ...businessImpactRoutes,
];
