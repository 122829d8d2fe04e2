import { route, type Route } from '../../../core/http/route';
import type { Carriers } from '../Carriers';
import { carrierSettings, checkKey, removeAccount, saveAccount } from './account';
import { carrierRemovalImpact } from './impact';
import { AccountChanges, CarrierSettings, Connections, KeyCheck } from './schemas';
import { startSync } from './sync';

export function carrierAccountRoutes(carriers: Carriers): Route[] {
  return [
    carrierRemovalImpact,
    route({
      method: 'GET',
      path: '/v2/partner/carrier',
      summary: "Read the partner's carrier account, and its latest sync. The key is never given out",
      access: 'staff',
      permission: 'service.view',
      response: CarrierSettings,
      handle: ({ transact }) => transact((tx) => carrierSettings(tx, carriers)),
    }),
    route({
      method: 'PUT',
      path: '/v2/partner/carrier',
      summary: 'Connect a Telnyx account, or change its key or SIP connection',
      access: 'staff',
      permission: 'settings.edit',
      peopleOnly: true,
      body: AccountChanges,
      response: CarrierSettings,
      async handle({ body, actor, transact }) {
        await saveAccount(transact, carriers, actor.partnerId, body);
        return transact((tx) => carrierSettings(tx, carriers));
      },
    }),
    route({
      method: 'DELETE',
      path: '/v2/partner/carrier',
      summary: 'Forget the carrier account. Its numbers stay, here and at the carrier',
      access: 'staff',
      permission: 'settings.edit',
      peopleOnly: true,
      async handle({ actor, transact }) {
        await transact(removeAccount);
        carriers.forget(actor.partnerId);
      },
    }),
    route({
      method: 'POST',
      path: '/v2/partner/carrier/check',
      summary: "Try a Telnyx API key, and list its account's SIP connections",
      access: 'staff',
      permission: 'settings.edit',
      peopleOnly: true,
      body: KeyCheck,
      response: Connections,
      handle: async ({ body, transact }) => ({
        connections: (await checkKey(transact, carriers, body.api_key)).connections,
      }),
    }),
    route({
      method: 'POST',
      path: '/v2/partner/carrier/sync',
      summary: 'Start adding the numbers that the carrier account owns to inventory',
      access: 'staff',
      permission: 'numbers.edit',
      status: 202,
      response: CarrierSettings,
      handle: ({ transact }) =>
        transact(async (tx) => {
          await startSync(tx);
          return carrierSettings(tx, carriers);
        }),
    }),
  ];
}
