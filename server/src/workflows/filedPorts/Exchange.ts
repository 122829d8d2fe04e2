import type { Transact, Tx } from '../../core/database/Database';
import type { Vault } from '../../core/Vault';
import type { CarrierPort, Porting } from '../../numbers/carrier/Porting';
import { divide } from '../../numbers/porting/filing/parts';
import { recordProgress, recordSetback } from '../../numbers/porting/filing/progress';
import { lockOrder, type StoredOrder } from '../../numbers/porting/orders';
import { moveNumbers } from '../changePortOrder';

/** One exchange with the carrier about one order. Nothing is written once anyone else has changed the order. */
export class Exchange {
  constructor(
    readonly transact: Transact,
    readonly porting: Porting,
    readonly vault: Vault,
    public order: StoredOrder,
    private readonly isCurrent: (now: StoredOrder, seen: StoredOrder) => boolean,
  ) {}

  /** False if the order has changed, and `work` was therefore not done. */
  write(work: (tx: Tx, order: StoredOrder) => Promise<unknown>): Promise<boolean> {
    const { id } = this.order;
    return this.transact(async (tx) => {
      const order = await lockOrder(tx, id);
      if (order.closed_at || !this.isCurrent(order, this.order)) return false;
      await work(tx, order);
      this.order = await lockOrder(tx, id);
      return true;
    });
  }

  /** The carrier's order as it is now. Undefined if it has none, or none with any of this one's numbers. */
  async read(id: string): Promise<CarrierPort | undefined> {
    const { numbers, filing_reference } = this.order;
    const port = await this.porting.read({ id, numbers });
    if (!port || numbers.every((number) => port.numbers.includes(number))) return port;
    return this.adopt([port, ...(await this.porting.find(filing_reference ?? this.order.id))]);
  }

  /** Takes the first of the carrier's orders that has any of its numbers, and splits off the numbers that it lacks. */
  async adopt(ports: CarrierPort[]): Promise<CarrierPort | undefined> {
    const own = ports.find(({ numbers }) => numbers.some((number) => this.order.numbers.includes(number)));
    if (own) await this.write((tx, order) => divide(tx, this.vault, order, own, ports));
    return own;
  }

  /** With `refusal`, also why the carrier did not do what it was asked. */
  async record(port: Omit<CarrierPort, 'numbers'>, refusal?: string): Promise<void> {
    await this.write(async (tx, before) => {
      const now = new Date();
      const order = await recordProgress(tx, before, port, now);
      await moveNumbers(tx, order, now, 'carrier');
      if (refusal) await recordSetback(tx, order.id, order.filing_status, refusal);
    });
  }

  /** For an order of which the carrier has nothing. It is only tracked, and can be filed afresh. */
  async release(reason: string): Promise<void> {
    await this.write(async (tx, { id }) => {
      await tx
        .updateTable('port_orders')
        .set({ carrier_order_id: null, carrier_reference: null, filing_sent_at: null })
        .where('id', '=', id)
        .execute();
      await recordSetback(tx, id, null, reason);
    });
  }
}
