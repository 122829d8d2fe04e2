import { defineJob, type JobHandler } from '../../../core/jobs/job';
import { queues } from '../../../core/jobs/queues';
import { readAccount, type Carriers } from '../Carriers';
import { listConnections } from '../telnyx/connections';

const refresh = defineJob('numbers.refresh_trunk', {
  queue: queues.carrier,
  topic: 'upkeep',
  everyMinutes: 60,
});

/** Follows a password that is changed at the carrier. A connection that is gone or unusable leaves the trunk as it is. */
export function refreshTrunks(carriers: Carriers): JobHandler {
  return refresh.handledBy({
    async run(_payload, transact) {
      const account = await transact(readAccount);
      const key = account && carriers.canConnect && carriers.keyOf(account);
      if (!key) return;
      const { partner_id, api_key, connection_id } = account;
      const connection = (await listConnections(carriers.apiFor(key))).find(({ id }) => id === connection_id);
      const trunk = connection && (await carriers.sealedTrunk(key, connection, partner_id));
      if (!trunk || trunk === account.trunk) return;
      await transact((tx) =>
        tx
          .updateTable('carrier_accounts')
          .set({ trunk })
          .where((eb) => eb.and({ api_key, connection_id }))
          .execute(),
      );
    },
  });
}
