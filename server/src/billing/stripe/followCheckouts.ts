import { get } from '../../core/list/read';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { invoices } from '../invoices/resource';
import type { Gateways } from './Gateways';
import { closeCheckout, reconcile, unsettledCheckouts } from './reconcile';

const following = defineJob('billing.follow_checkouts', {
  queue: queues.billing,
  topic: 'billing',
  everyMinutes: 30,
});

/** Makes up for webhooks that never came, and closes sessions for an amount that is no longer due. */
export function followCheckouts(gateways: Gateways): JobHandler {
  return following.handledBy({
    async run(_, transact) {
      const checkouts = await transact((tx) => unsettledCheckouts(tx));
      if (checkouts.length === 0) return;
      const gateway = await gateways.of(transact);
      const failures: unknown[] = [];
      for (const { session_id, invoice_id, amount } of checkouts) {
        const { amount_due } = await transact((tx) => get(tx, invoices, invoice_id));
        const follow = amount_due === amount ? reconcile : closeCheckout;
        await follow(transact, gateway, session_id).catch((error: unknown) => failures.push(error));
      }
      if (failures.length > 0) throw failures[0];
    },
  });
}
