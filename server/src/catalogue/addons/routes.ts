import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { createAddon, updateAddon } from './addons';
import { addons } from './resource';
import { AddonChanges, NewAddon } from './schemas';

export const addonRoutes = [
  listRoute(addons, {
    path: '/v2/addons',
    summary: 'List add-ons',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/addons',
    summary: 'Create an add-on',
    access: 'staff',
    permission: 'billing.edit',
    body: NewAddon,
    status: 201,
    response: itemOf(addons),
    handle: ({ body, transact }) => transact((tx) => createAddon(tx, body)),
  }),
  itemRoute(addons, {
    path: '/v2/addons/{addon_id}',
    summary: 'Read an add-on',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/addons/{addon_id}',
    summary: 'Change, archive or restore an add-on',
    access: 'staff',
    permission: 'billing.edit',
    undoable: true,
    body: AddonChanges,
    response: itemOf(addons),
    handle: ({ params, body, transact }) => transact((tx) => updateAddon(tx, params.addon_id, body)),
  }),
];
