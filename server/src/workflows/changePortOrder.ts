// A number that is ported out must also leave the caller id of its customer's lines.
import type { Tx } from '../core/database/Database';
import type { Vault } from '../core/Vault';
import { forgetCallerId } from '../lines/callerId';
import { externalEntriesOf } from '../numbers/external';
import { lockNumberAndHolder } from '../numbers/lock';
import { updatePortOrder, type StoredOrder } from '../numbers/porting/orders';
import { admitNumbers, freeNumbers, handOver } from '../numbers/porting/portedNumbers';
import type { PortOrderChanges } from '../numbers/porting/schemas';
import { retireExternalNumber } from './retireExternalNumbers';

export async function changePortOrder(
  tx: Tx,
  vault: Pick<Vault, 'seal'>,
  id: string,
  changes: PortOrderChanges,
  now: Date,
): Promise<void> {
  await moveNumbers(tx, await updatePortOrder(tx, vault, id, changes, now), now, 'staff');
}

/** Does to an order's numbers what its closing means. An open order's are left alone. */
export async function moveNumbers(
  tx: Tx,
  order: StoredOrder,
  now: Date,
  saysWho: 'staff' | 'carrier',
): Promise<void> {
  const { id } = order;
  if (order.status === 'cancelled') await freeNumbers(tx, id);
  if (order.status !== 'completed') return;
  if (order.direction === 'out') return portOut(tx, id, now);
  await admitNumbers(tx, order, now, saysWho);
  for (const entry of await externalEntriesOf(tx, order.numbers)) await retireExternalNumber(tx, entry, now);
}

async function portOut(tx: Tx, orderId: string, now: Date): Promise<void> {
  const leaving = await tx
    .selectFrom('phone_numbers')
    .select('id')
    .where('port_order_id', '=', orderId)
    .orderBy('customer_id')
    .execute();
  for (const { id } of leaving) {
    const number = await lockNumberAndHolder(tx, id);
    if (number.customer_id) await forgetCallerId(tx, number.customer_id, number.number);
    await handOver(tx, number, now);
  }
}
