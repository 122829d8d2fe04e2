import { showNumber } from '@patchbay/shared-api/rules';
import type { Transact, Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Vault } from '../../core/Vault';
import type { Carriers } from '../../numbers/carrier/Carriers';
import { portingOf } from '../../numbers/porting/filing/requests';
import type { StoredOrder } from '../../numbers/porting/orders';
import { Exchange } from './Exchange';

const followAll = defineJob('follow port orders', {
  queue: queues.carrier,
  topic: 'port_order',
  everyMinutes: 5,
});

const keyOf = ({ id }: { id: string }): string => `following ${id}`;
const followOne = defineJob<{ id: string }>('follow port order', {
  queue: queues.carrier,
  topic: 'port_order',
  key: keyOf,
});

/** An answer that was read before the order was corrected and sent again is out of date. */
const isUntouched = (now: StoredOrder, seen: StoredOrder): boolean =>
  now.updated_at.getTime() === seen.updated_at.getTime();

/** Asks the carrier about every open order that it has, or about the one that is named. It changes nothing there. */
export async function followOrders(
  transact: Transact,
  carriers: Carriers,
  vault: Vault,
  id?: string,
): Promise<void> {
  const orders = await transact((tx) =>
    tx
      .selectFrom('port_orders')
      .selectAll()
      .where('closed_at', 'is', null)
      .where('filing_status', 'in', ['draft', 'filed', 'cancel_pending'])
      .$if(id !== undefined, (query) => query.where('id', '=', id ?? null))
      // Those that are about to arrive come first.
      .orderBy('confirmed_date')
      .execute(),
  );
  if (orders.length === 0) return;

  const porting = portingOf(await carriers.of(transact));
  const failures = new Map<string, unknown>();
  for (const order of orders)
    await follow(new Exchange(transact, porting, vault, order, isUntouched)).catch((error) =>
      failures.set(order.id, error),
    );
  if (failures.size === orders.length) throw [...failures.values()][0];
  // A job that fails is put off for longer each time, which one order's trouble must not do to the others.
  for (const id of failures.keys()) await transact((tx) => followApart(tx, id));
}

/** Gives an order a job of its own, which staff are shown if it keeps failing. */
async function followApart(tx: Tx, id: string): Promise<void> {
  const queued = await tx.selectFrom('jobs').select('id').where('key', '=', keyOf({ id })).executeTakeFirst();
  if (!queued) await followOne.enqueue(tx, { id }, { afterSeconds: 60 });
}

async function follow(exchange: Exchange): Promise<void> {
  const { carrier_order_id } = exchange.order;
  const port = carrier_order_id && (await exchange.read(carrier_order_id));
  if (port) await exchange.record(port);
  else await exchange.release('The carrier no longer has this order. File it again, or cancel it.');
}

export function followPortOrders(carriers: Carriers, vault: Vault): JobHandler[] {
  return [
    followAll.handledBy({ run: (_, transact) => followOrders(transact, carriers, vault) }),
    followOne.handledBy({
      run: ({ id }, transact) => followOrders(transact, carriers, vault, id),
      async subject({ id }, tx) {
        const order = await tx
          .selectFrom('port_orders')
          .select('numbers')
          .where('id', '=', id)
          .executeTakeFirst();
        return order && showNumber(`+${order.numbers[0]}`);
      },
    }),
  ];
}
