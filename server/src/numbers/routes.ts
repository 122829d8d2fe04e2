import { forbidden } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { forOffice, itemRoute, listRoute } from '../core/list/routes';
import { object, oneOf } from '../core/schema';
import { CustomerScope } from '../customers/schemas';
import { assignNumber } from './assign';
import { listCallerName } from './callerName';
import type { Carriers } from './carrier/Carriers';
import { addExternalNumber } from './external';
import { searchInventory } from './inventory';
import { numberStats } from './numbers';
import { buyNumber } from './purchase';
import { lookUpRateCenters } from './rateCenters';
import { numberAssignments, phoneNumbers } from './resource';
import {
  Assignment,
  InventoryPage,
  InventoryQuery,
  NewExternalNumber,
  NumberChanges,
  NumberStats,
  RateCenterPage,
  RateCenterQuery,
  Spelling,
} from './schemas';
import { updateNumber } from './settings';

export function numberRoutes(carriers: Carriers): Route[] {
  return [
    route({
      method: 'GET',
      path: '/v2/number_inventory',
      summary: "Search the carrier's numbers for sale",
      access: 'staff',
      permission: 'service.view',
      query: InventoryQuery,
      response: InventoryPage,
      handle: async ({ query, transact }) => searchInventory(transact, await carriers.of(transact), query),
    }),
    route({
      method: 'GET',
      path: '/v2/lookup/rate_centers/{type}',
      summary: "Find the carrier's rate centers: the type `state` takes `state`, and `name` takes `q`",
      access: 'staff',
      permission: 'service.view',
      params: { type: oneOf(['state', 'name']) },
      query: RateCenterQuery,
      response: RateCenterPage,
      handle: async ({ params, query, transact }) =>
        lookUpRateCenters(await carriers.of(transact), params.type, query),
    }),
    listRoute(phoneNumbers, {
      path: '/v2/phone_numbers',
      summary: 'List phone numbers',
      access: 'member',
      permission: 'service.view',
      accepts: forOffice,
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers',
      summary: 'Buy a number into inventory. It is `pending` until the carrier confirms',
      access: 'staff',
      permission: 'numbers.edit',
      body: object({ phone_number: Spelling }),
      status: 201,
      response: itemOf(phoneNumbers),
      handle: async ({ body, transact }) =>
        buyNumber(transact, await carriers.of(transact), body.phone_number),
    }),
    route({
      method: 'GET',
      path: '/v2/phone_numbers/stats',
      summary: 'Count phone numbers by status and type. `total_in_inventory` is those that can be given out',
      access: 'staff',
      permission: 'service.view',
      query: CustomerScope,
      response: NumberStats,
      handle: ({ query, reader }) => numberStats(reader, query),
    }),
    itemRoute(phoneNumbers, {
      path: '/v2/phone_numbers/{number_id}',
      summary: 'Read a phone number',
      access: 'member',
      permission: 'service.view',
    }),
    route({
      method: 'PUT',
      path: '/v2/phone_numbers/{number_id}',
      summary:
        "Change a number's names, destination or emergency address, or suspend or resume its incoming calls",
      access: 'member',
      permission: 'numbers.edit',
      undoable: true,
      body: NumberChanges,
      response: itemOf(phoneNumbers),
      handle: ({ params: { number_id }, body, actor, transact }) =>
        transact(async (tx) => {
          if (actor.customerId && Object.keys(body).some((field) => field !== 'friendly_name'))
            throw forbidden("Only staff may change more than a number's friendly name.");
          await updateNumber(tx, number_id, body);
          return get(tx, phoneNumbers, number_id);
        }),
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{number_id}/assign',
      summary: 'Give a number to a customer, or move it onto, between or off their lines',
      access: 'staff',
      permission: 'numbers.edit',
      body: Assignment,
      current: (tx, { number_id }) => get(tx, phoneNumbers, number_id),
      response: itemOf(phoneNumbers),
      handle: ({ params: { number_id }, body, transact }) =>
        transact(async (tx) => {
          await assignNumber(tx, number_id, body, new Date());
          return get(tx, phoneNumbers, number_id);
        }),
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{number_id}/cnam_listing',
      summary: "List a number's stored caller name at the carrier, in place of any that is there",
      access: 'staff',
      permission: 'numbers.edit',
      status: 202,
      response: itemOf(phoneNumbers),
      handle: ({ params: { number_id }, transact }) =>
        transact(async (tx) => {
          await listCallerName(tx, number_id);
          return get(tx, phoneNumbers, number_id);
        }),
    }),
    childListRoute(numberAssignments, {
      path: '/v2/phone_numbers/{number_id}/assignments',
      summary: 'List who has held a number, and when',
      access: 'staff',
      permission: 'service.view',
      parent: phoneNumbers,
    }),
    route({
      method: 'POST',
      path: '/v2/customers/{customer_id}/external_numbers',
      summary: 'Record a number that a customer has elsewhere, for use as a caller id once it is proven',
      access: 'staff',
      permission: 'numbers.edit',
      body: NewExternalNumber,
      status: 201,
      response: itemOf(phoneNumbers),
      handle: ({ params, body, transact }) =>
        transact(async (tx) => get(tx, phoneNumbers, await addExternalNumber(tx, params.customer_id, body))),
    }),
  ];
}
