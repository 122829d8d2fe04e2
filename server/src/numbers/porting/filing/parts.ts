// A carrier may split a request, since each losing carrier and each kind of number has its own account, answer and
// date. The order is then split likewise, so that one order here is always one order there.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Tx } from '../../../core/database/Database';
import type { Vault } from '../../../core/Vault';
import { alert } from '../../../identity/partner/notifications';
import type { CarrierPort } from '../../carrier/Porting';
import { setbackOf } from '../news';
import type { StoredOrder } from '../orders';
import { copyDocument } from './documents';
import { tellCarrier } from './requests';

const leftOut = 'The carrier has left these numbers out of its order. File them again, or cancel.';

/** Gives a locked order the carrier's order `own`, and moves the numbers that are not in it to new orders. */
export async function divide(
  tx: Tx,
  vault: Vault,
  order: StoredOrder,
  own: CarrierPort,
  others: CarrierPort[],
): Promise<void> {
  let rest = order.numbers.filter((number) => !own.numbers.includes(number));
  await tx
    .updateTable('port_orders')
    .set({ carrier_order_id: own.id, numbers: order.numbers.filter((number) => !rest.includes(number)) })
    .where('id', '=', order.id)
    .execute();

  for (const port of others) {
    const numbers = rest.filter((number) => port.numbers.includes(number));
    if (numbers.length === 0) continue;
    rest = rest.filter((number) => !numbers.includes(number));
    const { id, filing_status: wish } = await splitOff(tx, vault, order, numbers, port.id);
    if (wish === 'sending' || wish === 'cancelling') await tellCarrier.enqueue(tx, { id, wish });
  }
  if (rest.length > 0) await alert(tx, setbackOf(await splitOff(tx, vault, order, rest, null), leftOut));
}

async function splitOff(
  tx: Tx,
  vault: Vault,
  order: StoredOrder,
  numbers: string[],
  carrier_order_id: string | null,
): Promise<StoredOrder> {
  const { customer_id, direction, carrier, account_number, service_address } = order;
  const { filing_status, filing_reference, filing_sent_at } = order;
  const id = randomUUID();
  const pin = order.account_pin && vault.open(order.account_pin, order.id);
  const part = await tx
    .insertInto('port_orders')
    .values({
      ...{ id, numbers, customer_id, direction, carrier, account_number, service_address, carrier_order_id },
      ...(carrier_order_id ? { filing_status, filing_reference, filing_sent_at } : { filing_error: leftOut }),
      account_pin: pin && vault.seal(pin, id),
      requested_date: sql`(select requested_date from port_orders where id = ${order.id})`,
      filing_details: JSON.stringify(order.filing_details),
      authorization_file_id: await copyDocument(tx, order.authorization_file_id),
      bill_file_id: await copyDocument(tx, order.bill_file_id),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .updateTable('phone_numbers')
    .set({ port_order_id: id })
    .where('port_order_id', '=', order.id)
    .where('number', 'in', numbers)
    .execute();
  return part;
}
