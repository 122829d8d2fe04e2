import { randomUUID } from 'node:crypto';
import type { TestPartner } from '../../../testing/testServer';

/** Returns the id of a new deck with the rates of this file. */
export async function addDeck({ staff }: TestPartner, csv: string, query = ''): Promise<string> {
  const { id } = await staff.post('/v2/rate_decks', { name: randomUUID(), currency: 'USD' });
  await staff.post(`/v2/imports/rates?rate_deck_id=${id}${query}`, Buffer.from(csv));
  return id;
}

/** For the access walk: a call of this month that has no rate. */
export async function leaveUnrated({ transact }: TestPartner, customer_id: string) {
  const started_at = new Date();
  const month = `${started_at.toISOString().slice(0, 7)}-01`;
  await transact((tx) =>
    tx
      .insertInto('usage_records')
      .values({ customer_id, started_at, month, meter: 'domestic', quantity: 60, currency: 'USD' })
      .execute(),
  );
  return {};
}
