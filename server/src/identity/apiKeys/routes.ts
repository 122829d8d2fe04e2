import { limits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route } from '../../core/http/route';
import { listRoute } from '../../core/list/routes';
import { nullable, object, text, timestamp } from '../../core/schema';
import { roleFields } from '../team/roleOf';
import { apiKeys, createApiKey, revokeApiKey } from './apiKeys';

export const apiKeyRoutes = [
  listRoute(apiKeys, {
    path: '/v2/partner/api_keys',
    summary: 'List your API keys',
    access: 'staff',
    permission: 'team.view',
  }),
  route({
    method: 'POST',
    path: '/v2/partner/api_keys',
    summary: 'Make an API key. Only this answer holds it',
    access: 'staff',
    permission: 'team.edit',
    body: object({
      name: text(limits.name),
      ...roleFields,
      expires_at: Type.Optional(nullable(timestamp())),
    }),
    status: 201,
    answersOnce: true,
    response: object({ ...apiKeys.schema.properties, key: Type.String() }),
    handle: ({ body, transact }) => transact((tx) => createApiKey(tx, body)),
  }),
  route({
    method: 'DELETE',
    path: '/v2/partner/api_keys/{key_id}',
    summary: 'Revoke an API key',
    access: 'staff',
    permission: 'team.edit',
    handle: ({ params, transact }) => transact((tx) => revokeApiKey(tx, params.key_id)),
  }),
];
