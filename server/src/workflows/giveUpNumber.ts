// A number that leaves its customer must also leave the caller id of their lines.
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import { forgetCallerId } from '../lines/callerId';
import { disconnect } from '../numbers/disconnect';
import { lockNumberAndHolder } from '../numbers/lock';
import { release } from '../numbers/release';

export async function disconnectNumber(tx: Tx, id: string, now: Date): Promise<void> {
  const number = await lockNumberAndHolder(tx, id);
  if (!number.customer_id) throw conflict(`${number.number_display} is not assigned to a customer.`);
  await forgetCallerId(tx, number.customer_id, number.number);
  await disconnect(tx, number, now);
}

export async function deleteNumber(tx: Tx, id: string, now: Date): Promise<void> {
  const number = await lockNumberAndHolder(tx, id);
  if (number.customer_id) await forgetCallerId(tx, number.customer_id, number.number);
  await release(tx, number, now);
}
