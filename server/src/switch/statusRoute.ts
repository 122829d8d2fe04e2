import { nullable, object, oneOf } from '../core/schema';
import type { Database } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { trunkOrigins, type Trunks } from '../numbers/carrier/Trunks';
import { healthOfOwnSwitch, SwitchHealth } from './health';
import { bookkeeper } from './Switches';

export function switchStatusRoute(database: Database, trunks: Trunks): Route {
  return route({
    method: 'GET',
    path: '/v2/partner/switch',
    summary: "Read whether the partner's switch is in step with the portal, and which trunk its calls take",
    access: 'staff',
    permission: 'service.view',
    response: object({
      ...SwitchHealth.properties,
      own_trunk: nullable(
        oneOf(trunkOrigins, { description: "Where it comes from. Null if calls take the switch's trunk" }),
      ),
    }),
    handle: ({ actor: { partnerId } }) =>
      database.asOperator(bookkeeper)(async (tx) => {
        return {
          ...(await healthOfOwnSwitch(tx, partnerId)),
          own_trunk: (await trunks.of(tx, partnerId))?.origin ?? null,
        };
      }),
  });
}
