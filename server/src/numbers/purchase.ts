// A purchase is recorded before it is ordered. The record settles who gets a number that two people want, and
// its job finishes the order if the carrier is slow or this server dies halfway.
import { notANumber, parseNumber } from '@patchbay/shared-routing';
import type { Transact, Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { conflict, invalid, Problem } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { alert, notify } from '../identity/partner/notifications';
import type { Carrier, Outcome } from './carrier/Carrier';
import type { Carriers } from './carrier/Carriers';
import { displaceClaims, heldByOthers, withheld } from './proof/proof';
import { phoneNumbers } from './resource';
import type { NumberOffer } from './schemas';
import { shownNumber } from './shownNumber';

interface Order {
  id: string;
  number: string;
}

const finishOrder = defineJob<Order>('finish number order', {
  queue: queues.carrier,
  topic: 'number_order',
  key: ({ id }) => id,
});

const mayYetArrive = 'If the order still goes through, sync your numbers in Settings, under Carrier.';

/** Buys a number into inventory. It stays `pending` while the carrier has not decided. */
export async function buyNumber(
  transact: Transact,
  carrier: Carrier,
  spelling: string,
): Promise<Row<typeof phoneNumbers>> {
  const number = parseNumber(spelling)?.number;
  if (!number) throw invalid({ phone_number: notANumber });
  const offer = await carrier.offerFor(number);
  if (!offer) throw conflict('This number is not for sale. Search for another.', 'phone_number');

  const order = await transact(async (tx) => {
    const [id = ''] = await recordNumbers(tx, [offer], 'pending');
    const reserved = { id, number };
    await finishOrder.enqueue(tx, reserved);
    return reserved;
  });
  // The order may have gone through although its answer was lost. The job asks again, and logs what fails.
  const outcome = await carrier.order(number, order.id).catch((): Outcome => ({ status: 'pending' }));
  // Read back, because the job may have settled it first.
  const bought = await transact(async (tx) => {
    if (outcome.status === 'confirmed') await confirm(tx, order);
    if (outcome.status === 'refused') await fail(tx, order, refusal(outcome.reason));
    return get(tx, phoneNumbers, order.id);
  });
  if (bought.order_error) throw conflict(bought.order_error, 'phone_number');
  return bought;
}

/** Records numbers that are being bought, or have been, unless someone holds one. Returns their ids. */
export async function recordNumbers(
  tx: Tx,
  offers: NumberOffer[],
  status: 'pending' | 'reseller_inventory',
): Promise<string[]> {
  const numbers = offers.map(({ phone_number, ...details }) => {
    const forms = parseNumber(`+${phone_number}`);
    if (!forms) throw new Error(`The carrier offered "${phone_number}", which is not a phone number.`);
    return { ...details, ...forms };
  });
  const shown = numbers.map(({ number_display }) => number_display).join(', ');
  const taken = (): Problem => conflict(`${shown} is already taken.`, 'phone_number');
  const recorded = await tx
    .insertInto('phone_numbers')
    .values(
      numbers.map((number) => ({ ...number, status, proof: status === 'pending' ? 'none' : 'carrier' })),
    )
    .returning('id')
    .execute()
    .catch(explainTaken(taken));

  // Asked after the insert, which waits for a purchase or a release that is being settled at this very moment.
  const digits = numbers.map(({ number }) => number);
  if ((await heldByOthers(tx, digits)).length > 0) throw taken();
  if ((await withheld(tx, digits)).length > 0)
    throw conflict(`${shown} was released too recently to be bought again.`, 'phone_number');
  return recorded.map(({ id }) => id);
}

export function finishOrders(carriers: Carriers): JobHandler {
  return finishOrder.handledBy({
    async run(order, transact) {
      const isOpen = await transact((tx) =>
        tx
          .selectFrom('phone_numbers')
          .select('id')
          .where('id', '=', order.id)
          .where('status', '=', 'pending')
          .executeTakeFirst(),
      );
      if (!isOpen) return;
      const carrier = await carriers.of(transact);
      const outcome = await carrier.order(order.number, order.id);
      if (outcome.status === 'pending')
        throw new Problem(504, 'The carrier has not decided on the order yet.');
      await transact((tx) =>
        outcome.status === 'refused' ? failLate(tx, order, refusal(outcome.reason)) : confirm(tx, order),
      );
    },
    subject: shownNumber,
    giveUp: (order, tx) =>
      failLate(tx, order, `The carrier did not decide on this order in time. ${mayYetArrive}`),
    revive: (order, tx) => reopen(tx, order),
  });
}

function explainTaken(taken: () => Problem): (error: unknown) => never {
  return explain({
    one_entry_per_reseller: taken,
    one_purchase_per_number: taken,
    one_holder_per_number: taken,
  });
}

async function reopen(tx: Tx, { id, number }: Order): Promise<void> {
  const taken = (): Problem => conflict('This number has been taken since.');
  await tx
    .updateTable('phone_numbers')
    .set({ status: 'pending', order_error: null })
    .where('id', '=', id)
    .where('order_error', 'is not', null)
    .execute()
    .catch(explainTaken(taken));
  if ((await heldByOthers(tx, [number])).length > 0) throw taken();
}

/** For when the carrier can no longer be asked about the orders that are open. */
export async function abandonOrders(tx: Tx): Promise<void> {
  const open = await tx
    .selectFrom('phone_numbers')
    .select(['id', 'number'])
    .where('status', '=', 'pending')
    .where('port_order_id', 'is', null)
    .execute();
  for (const order of open)
    await failLate(tx, order, `The carrier was removed before it had decided on this order. ${mayYetArrive}`);
}

function refusal(reason: string): string {
  return `The carrier refused this number. ${reason}`;
}

/** Returns the number as it is shown, unless the order was settled already. */
async function fail(tx: Tx, { id }: Order, order_error: string): Promise<string | undefined> {
  const failed = await tx
    .updateTable('phone_numbers')
    .set({ status: 'deleted', order_error })
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .returning('number_display')
    .executeTakeFirst();
  return failed?.number_display;
}

/** The buyer was told that it is pending, and may have left. Without a mail it would just vanish from the list. */
async function failLate(tx: Tx, order: Order, reason: string): Promise<void> {
  const number = await fail(tx, order, reason);
  if (!number) return;
  await alert(tx, {
    en: { subject: `Number not bought: ${number}`, text: `The order for ${number} has failed. ${reason}` },
    es: { subject: `Número no comprado: ${number}`, text: `El pedido del ${number} falló. ${reason}` },
    path: '/add-number',
  });
}

async function confirm(tx: Tx, { id, number }: Order): Promise<void> {
  const settled = await tx
    .updateTable('phone_numbers')
    .set({ status: 'reseller_inventory', proof: 'carrier' })
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .returning('number_display')
    .executeTakeFirst();
  if (!settled) return;
  await displaceClaims(tx, [number]);
  await notify(tx, 'number_bought', {
    en: {
      subject: `Number bought: ${settled.number_display}`,
      text: `The carrier has confirmed ${settled.number_display}, which is now in your inventory.`,
    },
    es: {
      subject: `Número comprado: ${settled.number_display}`,
      text: `El operador confirmó el ${settled.number_display}, que ya está en su inventario.`,
    },
    path: `/numbers?number=${id}`,
  });
}
