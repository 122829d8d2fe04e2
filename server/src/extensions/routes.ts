import { usageDays } from '@patchbay/shared-api/rules';
import { keepToStaff } from '../core/http/requirePermission';
import { route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { forOffice, listRoute } from '../core/list/routes';
import { id, partial } from '../core/schema';
import { customers } from '../customers/resource';
import { CallerQuery, previewExtension } from '../lines/routing/preview';
import { CallPlan } from '../lines/routing/schemas';
import { changeDefaults, readDefaults } from './defaults';
import { addEntry, changeEntry, deleteEntry } from './dialPlan';
import { extensionImpactRoutes } from './impact';
import { extensions, trunks, usage } from './resource';
import { ringGroupRoutes } from './ringGroupRoutes';
import { Defaults, ExtensionChanges, ExtensionStats, NewExtension } from './schemas';
import { extensionStats } from './stats';

export const extensionRoutes = [
  listRoute(extensions, {
    path: '/v2/extensions',
    summary: 'List extensions of every kind. An end user gets their directory',
    access: 'member',
    permission: 'service.view',
    accepts: forOffice,
    within: ({ customerId, actsAs }) => (customerId && actsAs !== 'office' ? { omit: 'false' } : {}),
  }),
  route({
    method: 'GET',
    path: '/v2/extensions/stats',
    summary: 'Count line extensions, ring groups, bridges and trunks',
    access: 'office',
    permission: 'office.view',
    query: partial({ customer_id: id() }),
    response: ExtensionStats,
    handle: ({ query, reader }) => extensionStats(reader, query.customer_id),
  }),
  route({
    method: 'GET',
    path: '/v2/extensions/{extension_id}/call_plan',
    summary: 'Read what would happen now to an outside call that reaches an extension, ring group or bridge',
    access: 'staff',
    permission: 'service.view',
    query: CallerQuery,
    response: CallPlan,
    handle: ({ params, query, transact }) =>
      transact(async (tx) =>
        previewExtension(tx, await get(tx, extensions, params.extension_id), query.from),
      ),
  }),
  childListRoute(extensions, {
    path: '/v2/customers/{customer_id}/extensions',
    summary: "List a customer's dial plan",
    access: 'staff',
    permission: 'service.view',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/extensions',
    summary: 'Add a line extension',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    body: NewExtension,
    status: 201,
    response: itemOf(extensions),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => get(tx, extensions, await addEntry(tx, params.customer_id, 'line', body))),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/extensions/{extension_id}',
    summary: 'Change a line extension. A null `phone_line_id` unassigns its line',
    access: 'office',
    permission: 'office.names',
    undoable: true,
    body: ExtensionChanges,
    response: itemOf(extensions),
    handle: ({ params: { customer_id, extension_id }, body, actor, transact }) =>
      transact(async (tx) => {
        keepToStaff(actor, body, 'phone_line_id');
        await changeEntry(tx, { customer_id, id: extension_id }, 'line', body);
        return get(tx, extensions, extension_id);
      }),
  }),
  route({
    method: 'DELETE',
    path: '/v2/customers/{customer_id}/extensions/{extension_id}',
    summary: 'Delete a line extension, which leaves its ring groups. The line stays',
    access: 'staff',
    permission: 'lines.edit',
    undoable: true,
    handle: ({ params: { customer_id, extension_id }, transact }) =>
      transact((tx) => deleteEntry(tx, { customer_id, id: extension_id }, 'line')),
  }),
  ...extensionImpactRoutes,
  ...ringGroupRoutes,
  childListRoute(trunks, {
    path: '/v2/customers/{customer_id}/sip_trunks',
    summary: "List a customer's SIP trunk lines",
    access: 'staff',
    permission: 'service.view',
    parent: customers,
  }),
  childListRoute(usage, {
    path: '/v2/customers/{customer_id}/extension_usage',
    summary: `Total the calls of each extension and trunk over the last ${usageDays} days`,
    access: 'office',
    permission: 'office.view',
    parent: customers,
  }),
  route({
    method: 'GET',
    path: '/v2/customers/{customer_id}/business_defaults',
    summary: 'Read what new ring groups and trunks start with',
    access: 'office',
    permission: 'office.view',
    response: Defaults,
    handle: ({ params, transact }) => transact((tx) => readDefaults(tx, params.customer_id)),
  }),
  route({
    method: 'PUT',
    path: '/v2/customers/{customer_id}/business_defaults',
    summary: 'Change what new ring groups and trunks start with',
    access: 'staff',
    permission: 'lines.edit',
    body: partial(Defaults.properties),
    response: Defaults,
    current: (tx, params) => readDefaults(tx, params.customer_id),
    handle: ({ params, body, transact }) => transact((tx) => changeDefaults(tx, params.customer_id, body)),
  }),
];
