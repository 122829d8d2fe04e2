// Telnyx has no idempotency key: an order that is sent twice is two orders. So one is sent only by whoever first
// notes it in the order book, and each later try looks for that order.
import type { Outcome } from '../Carrier';
import type { OrderBook } from '../OrderBook';
import { asRefused, Deferred } from './failures';
import { carriesCalls, findRecord } from './numberRecords';
import { shapes, type Order } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

export interface Ordering {
  api: TelnyxApi;
  book: OrderBook;
  connectionId: string;
}

/** An order whose answer was lost may still be on its way, or not yet be listed. */
const lostAfterSeconds = 300;

export async function orderNumber(ordering: Ordering, number: string, reference: string): Promise<Outcome> {
  const { api, book } = ordering;
  const sent = await book.claim(reference);
  if (!sent) return place(ordering, number, reference);

  const orderId = sent.order_id ?? (await findOrderId(api, reference));
  if (orderId) {
    const { data } = await api.get(`/number_orders/${encodeURIComponent(orderId)}`, shapes.order);
    return outcomeOf(data);
  }
  if (sent.seconds_ago < lostAfterSeconds) return { status: 'pending' };

  const record = await findRecord(api, number);
  if (record) return { status: carriesCalls(record) ? 'confirmed' : 'pending' };
  return { status: 'refused', reason: 'The order never reached it, so nothing was bought. Order it again.' };
}

async function place(ordering: Ordering, number: string, reference: string): Promise<Outcome> {
  const { api, book, connectionId } = ordering;
  try {
    const { data } = await api.post('/number_orders', shapes.order, {
      phone_numbers: [{ phone_number: `+${number}` }],
      connection_id: connectionId,
      customer_reference: reference,
    });
    await book.noteOrderId(reference, data.id);
    return outcomeOf(data);
  } catch (error) {
    if (error instanceof Deferred) await book.withdraw(reference);
    return asRefused(error);
  }
}

async function findOrderId(api: TelnyxApi, reference: string): Promise<string | undefined> {
  const orders = await api.all('/number_orders', shapes.orders, { 'filter[customer_reference]': reference });
  return orders.find(({ customer_reference }) => customer_reference === reference)?.id;
}

/** An order and its number each have a status, and an order can succeed without its number. */
function outcomeOf({ id, status, phone_numbers }: Order): Outcome {
  const ofNumber = phone_numbers?.[0]?.status ?? status;
  if (ofNumber === 'success') return { status: 'confirmed' };
  if (ofNumber !== 'failure' && status !== 'failure') return { status: 'pending' };
  return { status: 'refused', reason: `Its order ${id} failed. Your account with the carrier may say why.` };
}
