// Telnyx has no idempotency key. So the time is noted before it is asked to open an order, and a later try looks for
// that order first. Every other step reads the carrier's order, and does only what is still to be done.
import { showNumber } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { conflict, Problem } from '../../core/http/Problem';
import type { JobHandler } from '../../core/jobs/job';
import type { Vault } from '../../core/Vault';
import type { Carriers } from '../../numbers/carrier/Carriers';
import type { CarrierPort } from '../../numbers/carrier/Porting';
import { Deferred, Refusal } from '../../numbers/carrier/telnyx/failures';
import { recordSetback } from '../../numbers/porting/filing/progress';
import { applicationOf, noteWish, portingOf, tellCarrier } from '../../numbers/porting/filing/requests';
import { checkCanBeFiled, lockOrder, type StoredOrder } from '../../numbers/porting/orders';
import { changePortOrder } from '../changePortOrder';
import { Exchange } from './Exchange';

/** An order whose answer was lost may still be on its way, or not yet be listed. */
const lostAfterMs = 300_000;

const hasSameWish = (now: StoredOrder, seen: StoredOrder): boolean =>
  now.filing_status === seen.filing_status;

export function sendPortOrders(carriers: Carriers, vault: Vault): JobHandler {
  return tellCarrier.handledBy({
    async run({ id, wish }, transact) {
      const order = await transact((tx) => lockOrder(tx, id));
      if (order.filing_status !== wish) return;
      const exchange = new Exchange(
        transact,
        portingOf(await carriers.of(transact)),
        vault,
        order,
        hasSameWish,
      );
      await (wish === 'sending' ? submit : cancel)(exchange);
    },
    subject: async ({ id }, tx) => showNumber(`+${(await lockOrder(tx, id)).numbers[0]}`),
    async giveUp({ id, wish }, tx) {
      const { filing_status, carrier_order_id, carrier_reference } = await lockOrder(tx, id);
      const lastKnown = carrier_reference ? 'filed' : 'draft';
      if (filing_status === wish)
        await recordSetback(tx, id, carrier_order_id ? lastKnown : null, 'The carrier could not be reached.');
    },
    async revive({ id, wish }, tx) {
      const order = await lockOrder(tx, id);
      if (order.closed_at) throw conflict(`This order is ${order.status}, and cannot be changed.`);
      if (wish === 'sending') checkCanBeFiled(order);
      await noteWish(tx, id, wish);
    },
  });
}

async function submit(exchange: Exchange): Promise<void> {
  const { porting, transact, vault } = exchange;
  const port = (await locate(exchange)) ?? (await open(exchange));
  if (!port) return;
  if (port.progress.stage !== 'draft' && port.progress.stage !== 'rejected') return exchange.record(port);

  const application = await transact(async (tx) => {
    const order = await lockOrder(tx, exchange.order.id);
    return order.filing_status === 'sending' ? applicationOf(tx, vault, order) : undefined;
  });
  if (application) await attempt(exchange, port, porting.submit(port, application));
}

async function cancel(exchange: Exchange): Promise<void> {
  const port = await locate(exchange);
  if (!port) {
    await exchange.write((tx, { id }) => cancelHere(tx, exchange.vault, id));
    return;
  }
  const isUnderWay = ['draft', 'submitted', 'rejected', 'confirmed'].includes(port.progress.stage);
  await (isUnderWay ? attempt(exchange, port, exchange.porting.cancel(port)) : exchange.record(port));
}

async function cancelHere(tx: Tx, vault: Vault, id: string): Promise<void> {
  await tx.updateTable('port_orders').set({ filing_status: null }).where('id', '=', id).execute();
  await changePortOrder(tx, vault, id, { status: 'cancelled' }, new Date());
}

/** Undefined once it is sure that the carrier has no order for this one. */
async function locate(exchange: Exchange): Promise<CarrierPort | undefined> {
  const { id, carrier_order_id, filing_reference, filing_sent_at } = exchange.order;
  if (!filing_sent_at) return undefined;
  if (carrier_order_id) return exchange.read(carrier_order_id);
  const port = await exchange.adopt(await exchange.porting.find(filing_reference ?? id));
  if (port || Date.now() - filing_sent_at.getTime() > lostAfterMs) return port;
  throw new Problem(504, 'The carrier has not listed the order yet.');
}

async function open(exchange: Exchange): Promise<CarrierPort | undefined> {
  const { id, numbers, filing_reference } = exchange.order;
  const noteSending = (filing_sent_at: Date | null) => (tx: Tx) =>
    tx
      .updateTable('port_orders')
      .set({ filing_sent_at, carrier_order_id: null })
      .where('id', '=', id)
      .execute();

  if (!(await exchange.write(noteSending(new Date())))) return undefined;
  try {
    const port = await exchange.adopt(await exchange.porting.open(numbers, filing_reference ?? id));
    if (!port) throw new Problem(504, 'The carrier has not listed the order yet.');
    return port;
  } catch (error) {
    if (error instanceof Deferred) await exchange.transact(noteSending(null));
    if (!(error instanceof Refusal)) throw error;
    await exchange.release(error.message);
    return undefined;
  }
}

/** A refusal leaves the order as it was at the carrier. */
async function attempt(exchange: Exchange, port: CarrierPort, change: Promise<CarrierPort>): Promise<void> {
  try {
    await exchange.record(await change);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await exchange.record(port, error.message);
  }
}
