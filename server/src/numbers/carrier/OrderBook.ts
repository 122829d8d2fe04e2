import { sql } from 'kysely';
import type { Transact } from '../../core/database/Database';

export interface SentOrder {
  order_id: string | null;
  seconds_ago: number;
}

/** Which orders have been sent to the carrier, by the id of the number that each is for. */
export class OrderBook {
  constructor(private readonly transact: Transact) {}

  /** Undefined for the one caller, on any server, who may now send the order. */
  claim(number_id: string): Promise<SentOrder | undefined> {
    return this.transact(async (tx) => {
      const claimed = await tx
        .insertInto('carrier_orders')
        .values({ number_id })
        .onConflict((conflict) => conflict.doNothing())
        .returning('number_id')
        .executeTakeFirst();
      if (claimed) return undefined;
      return tx
        .selectFrom('carrier_orders')
        .select(['order_id', sql<number>`extract(epoch from now() - sent_at)::integer`.as('seconds_ago')])
        .where('number_id', '=', number_id)
        .executeTakeFirstOrThrow();
    });
  }

  async noteOrderId(number_id: string, order_id: string): Promise<void> {
    await this.transact((tx) =>
      tx.updateTable('carrier_orders').set({ order_id }).where('number_id', '=', number_id).execute(),
    );
  }

  /** Only for an order that the carrier is known not to have taken. */
  async withdraw(number_id: string): Promise<void> {
    await this.transact((tx) => tx.deleteFrom('carrier_orders').where('number_id', '=', number_id).execute());
  }
}
