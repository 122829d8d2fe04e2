import { bytes } from '../../core/http/bytes';
import { forbidden } from '../../core/http/Problem';
import { route, type Route } from '../../core/http/route';
import { id, object } from '../../core/schema';
import type { Addresses } from './hosts';
import { logoPath, replaceLogo, showLogo } from './logo';
import { logoTask } from './logoTask';
import { PartnerChanges, PartnerSettings } from './schemas';
import { readSettings, updateSettings } from './settings';

export function partnerRoutes(own: Addresses): Route[] {
  return [
    route({
      method: 'GET',
      path: '/v2/partner/settings',
      summary: 'Read your brand, customer defaults and notifications',
      access: 'staff',
      permission: 'service.view',
      response: PartnerSettings,
      handle: ({ transact }) => transact(readSettings),
    }),
    route({
      method: 'PUT',
      path: '/v2/partner/settings',
      summary: 'Change them. An API key cannot change `login_host`',
      access: 'staff',
      permission: 'settings.edit',
      body: PartnerChanges,
      response: PartnerSettings,
      current: readSettings,
      handle: async ({ body, actor, transact }) => {
        // Whoever chooses the host chooses where password links lead.
        if (actor.isApiKey && body.login_host !== undefined)
          throw forbidden('An API key cannot change the sign-in host. Sign in to the portal.');
        return transact((tx) => updateSettings(tx, body, own));
      },
    }),
    route({
      method: 'PUT',
      path: '/v2/partner/logo',
      summary: 'Set your logo',
      access: 'staff',
      permission: 'settings.edit',
      body: bytes('A PNG, JPEG or WebP image'),
      handle: async ({ body, transact, offload }) => {
        const logo = await offload().run(logoTask, body);
        await transact((tx) => replaceLogo(tx, logo));
      },
    }),
    route({
      method: 'DELETE',
      path: '/v2/partner/logo',
      summary: 'Remove your logo',
      access: 'staff',
      permission: 'settings.edit',
      handle: ({ transact }) => transact((tx) => replaceLogo(tx, null)),
    }),
    route({
      method: 'GET',
      path: logoPath,
      summary: 'Fetch a logo, at the address that a `logo_url` gives',
      access: 'public',
      query: object({ id: id() }),
      response: bytes('The image'),
      handle: ({ query, transact }) => transact((tx) => showLogo(tx, query.id)),
    }),
  ];
}
