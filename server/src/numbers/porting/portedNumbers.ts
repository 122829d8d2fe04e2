// What a port order does to its numbers, whether staff record its outcome or the carrier reports it.
import { parseNumber, placeOf, typeOf, type NumberForms } from '@patchbay/shared-routing';
import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid, type Problem } from '../../core/http/Problem';
import { disconnect } from '../disconnect';
import { beginAssignments } from '../history';
import type { LockedNumber } from '../lock';
import { askCarrierAbout } from '../proof/byCarrier';
import { heldByOthers, proofOfWord, prove, withheld } from '../proof/proof';

/** Sorted, so that two orders lock the numbers that they share in the same order. */
export function readNumbers(spellings: string[]): NumberForms[] {
  const numbers = new Map<string, NumberForms>();
  for (const spelling of spellings) {
    const forms = parseNumber(spelling);
    if (!forms) throw invalid({ numbers: `"${spelling}" is not a phone number with its area code.` });
    if (numbers.has(forms.number)) throw invalid({ numbers: `${forms.number_display} is listed twice.` });
    numbers.set(forms.number, forms);
  }
  return [...numbers.values()].sort((a, b) => a.number.localeCompare(b.number));
}

export async function reserveArrival(tx: Tx, port_order_id: string, forms: NumberForms): Promise<void> {
  const { number, number_display } = forms;
  const taken = (): Problem =>
    conflict(`${number_display} is already here, or on its way in another order.`, 'numbers');
  await tx
    .insertInto('phone_numbers')
    .values({ ...forms, ...placeOf(forms), type: typeOf(number), status: 'pending', port_order_id })
    .execute()
    .catch(explain({ one_entry_per_reseller: taken }));
  if ((await heldByOthers(tx, [number])).length > 0) throw taken();
  if ((await withheld(tx, [number])).length > 0)
    throw conflict(`${number_display} was released too recently to be ported in.`, 'numbers');
}

export async function markDeparture(tx: Tx, port_order_id: string, forms: NumberForms): Promise<void> {
  const held = await tx
    .selectFrom('phone_numbers')
    .select(['id', 'port_order_id'])
    .where('number', '=', forms.number)
    .where('type', '<>', 'external')
    .where('status', 'in', ['enabled', 'disabled', 'reseller_inventory'])
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() =>
      invalid({ numbers: `${forms.number_display} is not one of your numbers in service or in inventory.` }),
    );
  if (held.port_order_id) throw conflict(`${forms.number_display} is already being ported out.`, 'numbers');
  await tx.updateTable('phone_numbers').set({ port_order_id }).where('id', '=', held.id).execute();
}

/** Numbers that never arrived are deleted, with no aging and nothing to release. */
export async function freeNumbers(tx: Tx, orderId: string): Promise<void> {
  const ofOrder = tx.updateTable('phone_numbers').where('port_order_id', '=', orderId);
  await ofOrder.set({ port_order_id: null, status: 'deleted' }).where('status', '=', 'pending').execute();
  await ofOrder.set({ port_order_id: null }).execute();
}

/** Without a customer the numbers go to inventory. Those of one who has since been deleted age there first. */
export async function admitNumbers(
  tx: Tx,
  order: { id: string; customer_id: string | null },
  now: Date,
  saysWho: 'staff' | 'carrier',
): Promise<void> {
  const customer = await tx
    .selectFrom('customers')
    .select(['id', 'status'])
    .where('id', '=', order.customer_id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const proof = saysWho === 'staff' ? await proofOfWord(tx) : 'none';
  const arrived = await tx
    .updateTable('phone_numbers')
    .set({
      port_order_id: null,
      ported_in: true,
      proof,
      customer_id: customer?.id,
      status: customer ? 'enabled' : 'reseller_inventory',
    })
    .where('port_order_id', '=', order.id)
    .returningAll()
    .execute();
  const ids = arrived.map(({ id }) => id);
  if (saysWho === 'carrier') await prove(tx, ids, 'carrier');
  else if (proof === 'none') await askCarrierAbout(tx, ids);
  if (!customer) return;
  for (const number of arrived) {
    await beginAssignments(tx, [{ id: number.id, customer_id: customer.id }], now);
    if (customer.status === 'deleted') await disconnect(tx, number, now);
  }
}

/** The subscriber keeps the number, so it does not age. Hold the customer's lock. */
export async function handOver(tx: Tx, number: LockedNumber, now: Date): Promise<void> {
  if (number.customer_id) await disconnect(tx, number, now);
  await tx
    .updateTable('phone_numbers')
    .set({ status: 'ported_out', aging_until: null, port_order_id: null })
    .where('id', '=', number.id)
    .execute();
}
