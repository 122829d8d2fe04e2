import type { Database } from '../../core/database/Database';
import { route, type Route } from '../../core/http/route';
import { PartnerSettings } from '../partner/schemas';
import { readSettings } from '../partner/settings';
import { countAttempt } from '../throttle';
import type { Dns } from './Dns';
import { proveByDns } from './proof';

export function hostCheckRoute(database: Database, dns: Dns): Route {
  return route({
    method: 'POST',
    path: '/v2/partner/login_host/check',
    summary: 'Prove your sign-in host by looking up `login_host_record`. Without that record it answers 409',
    access: 'staff',
    permission: 'settings.edit',
    peopleOnly: true,
    response: PartnerSettings,
    async handle({ actor, transact, aside }) {
      await countAttempt(aside, [{ key: `host check by ${actor.partnerId}`, attempts: 60 }]);
      await proveByDns(database, dns, actor);
      return transact(readSettings);
    },
  });
}
