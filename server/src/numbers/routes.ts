import { route, type Route } from '../core/http/route';
import { itemOf } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { object } from '../core/schema';
import type { Carrier } from './carrier/Carrier';
import { searchInventory } from './inventory';
import { numberStats } from './numbers';
import { buyNumber } from './purchase';
import { phoneNumbers } from './resource';
import { InventoryPage, InventoryQuery, NumberStats, Spelling } from './schemas';

export function numberRoutes(carrier: Carrier): Route[] {
  return [
    route({
      method: 'GET',
      path: '/v2/number_inventory',
      summary: "Search the carrier's numbers for sale",
      access: 'staff',
      query: InventoryQuery,
      response: InventoryPage,
      handle: ({ query, transact }) => searchInventory(transact, carrier, query),
    }),
    listRoute(phoneNumbers, { path: '/v2/phone_numbers', summary: 'List phone numbers', access: 'member' }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers',
      summary: 'Buy a number into inventory. It is `pending` until the carrier confirms',
      access: 'staff',
      body: object({ phone_number: Spelling }),
      status: 201,
      response: itemOf(phoneNumbers),
      handle: ({ body, transact }) => buyNumber(transact, carrier, body.phone_number),
    }),
    route({
      method: 'GET',
      path: '/v2/phone_numbers/stats',
      summary: 'Count phone numbers by status and type',
      access: 'staff',
      response: NumberStats,
      handle: ({ transact }) => transact(numberStats),
    }),
    itemRoute(phoneNumbers, {
      path: '/v2/phone_numbers/{number_id}',
      summary: 'Read a phone number',
      access: 'member',
    }),
  ];
}
