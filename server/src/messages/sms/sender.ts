import { sql } from 'kysely';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { storedNumber } from '../../destinations/dialable';
import type { TextCarriers } from './TextCarriers';

export interface Sender {
  number: string | null;
  numbers_used: string[];
}

export async function readSender(tx: Tx): Promise<Sender> {
  const sender = await tx.selectFrom('sms_senders').select(['number', 'numbers_used']).executeTakeFirst();
  return sender ?? { number: null, numbers_used: [] };
}

/** Returns the number as it is stored, once the carrier has said that it can send from it. */
export async function checkedSender(
  carriers: TextCarriers,
  transact: Transact,
  spelling: string,
): Promise<string> {
  const number = storedNumber(spelling, 'number');
  const carrier = await carriers.of(transact);
  if (!carrier) throw conflict('SMS notices need a carrier account. Connect one in Settings, under Carrier.');
  const obstacle = await carrier.obstacleTo(number);
  if (obstacle) throw invalid({ number: obstacle });
  return number;
}

/** Null stops all SMS notices. */
export async function saveSender(tx: Tx, number: string | null): Promise<void> {
  const used = number ? [number] : [];
  await tx
    .insertInto('sms_senders')
    .values({ number, numbers_used: used })
    .onConflict((clash) =>
      clash.column('partner_id').doUpdateSet({
        number,
        numbers_used: sql`array_remove(sms_senders.numbers_used, ${number}) || ${used}::text[]`,
      }),
    )
    .execute();
}
