import { randomUUID } from 'node:crypto';
import { canBeFiled, isPortOpen, portTransitions } from '@patchbay/shared-api/rules';
import type { Selectable, Updateable } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import type { PortOrders } from '../../core/database/tables.generated';
import { explain } from '../../core/database/violations';
import { deleteFiles } from '../../core/files/files';
import { conflict, forbidden, invalid, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Vault } from '../../core/Vault';
import { lockCustomer } from '../../customers/customers';
import { notify } from '../../identity/partner/notifications';
import { newsOf } from './news';
import { checkConfirmedDate, checkIsDue, checkRequestedDate, daysOf } from './portDates';
import { markDeparture, readNumbers, reserveArrival } from './portedNumbers';
import { portOrders } from './resource';
import type { NewPortOrder, PortOrderChanges } from './schemas';

export type StoredOrder = Selectable<PortOrders>;

/** Records an order with all of its numbers or none, and returns its id. */
export async function createPortOrder(
  tx: Tx,
  vault: Pick<Vault, 'seal'>,
  { numbers: spellings, account_pin, ...details }: NewPortOrder,
): Promise<string> {
  const isArrival = details.direction === 'in';
  const { porting_enabled } = await tx
    .selectFrom('partners')
    .select('porting_enabled')
    .executeTakeFirstOrThrow();
  if (!porting_enabled) throw forbidden('Porting is switched off in your settings.');
  checkDetails(details);
  checkRequestedDate(details.requested_date, (await daysOf(tx, new Date())).earlier);
  const numbers = readNumbers(spellings);
  await checkCustomer(tx, details.customer_id);

  const id = randomUUID();
  const order = await tx
    .insertInto('port_orders')
    .values({
      ...details,
      id,
      numbers: numbers.map(({ number }) => number),
      account_pin: account_pin && vault.seal(account_pin, id),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  for (const forms of numbers) await (isArrival ? reserveArrival : markDeparture)(tx, id, forms);
  await notify(tx, 'port_order', newsOf(order));
  return id;
}

/** Changes the order alone. What closing it does to its numbers is the caller's to do. */
export async function updatePortOrder(
  tx: Tx,
  vault: Pick<Vault, 'seal'>,
  id: string,
  { account_pin, ...changes }: PortOrderChanges,
  now: Date,
): Promise<StoredOrder> {
  const before = await lockOrder(tx, id);
  const { status = before.status } = changes;
  const isMoving = status !== before.status;
  if (!isPortOpen(before.status)) throw conflict(`This order is ${before.status}, and cannot be changed.`);
  if (before.filing_status) checkFiledChange(before, { ...changes, account_pin }, isMoving);
  if (isMoving && !portTransitions[before.status].includes(status))
    throw conflict(`An order that is ${before.status} cannot become ${status}.`, 'status');
  if (changes.confirmed_date && status !== 'confirmed')
    throw invalid({ confirmed_date: 'Only a confirmed order takes this date.' });
  if (changes.rejection_reason && status !== 'rejected')
    throw invalid({ rejection_reason: 'Only a rejected order takes a reason.' });
  checkDetails({ ...before, ...changes });
  await checkDates(tx, id, changes, now);
  if (changes.customer_id !== before.customer_id) await checkCustomer(tx, changes.customer_id);

  const order = await tx
    .updateTable('port_orders')
    .set({
      ...changes,
      status,
      account_pin: account_pin && vault.seal(account_pin, id),
      ...(status === 'rejected' ? { confirmed_date: null } : { rejection_reason: null }),
      ...(!isPortOpen(status) && closing(now)),
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(
      explain({
        a_confirmation_has_a_date: () =>
          invalid({ confirmed_date: 'Give the date that the carrier confirmed.' }),
        a_rejection_has_a_reason: () => invalid({ rejection_reason: "Give the carrier's reason." }),
      }),
    );
  if (order.closed_at) await eraseDocuments(tx, before);
  if (isMoving) await notify(tx, 'port_order', newsOf(order));
  return order;
}

export async function revealPin(tx: Tx, vault: Vault, id: string): Promise<string> {
  const { account_pin, customer_id } = await lockOrder(tx, id);
  if (!account_pin) throw conflict('This order has no PIN.');
  const pin = vault.open(account_pin, id);
  if (pin === undefined)
    throw conflict("The server's secret has changed since this PIN was saved. Enter it again.");
  await recordAction(tx, { action: 'reveal_pin', resource: 'port_orders', resource_id: id, customer_id });
  return pin;
}

/** What a closed order no longer keeps. Follow it with `eraseDocuments`. */
export function closing(now: Date): Updateable<PortOrders> {
  return { closed_at: now, account_pin: null, authorization_file_id: null, bill_file_id: null };
}

export function eraseDocuments(tx: Tx, before: StoredOrder): Promise<void> {
  return deleteFiles(tx, [before.authorization_file_id, before.bill_file_id]);
}

export function lockOrder(tx: Tx, id: string): Promise<StoredOrder> {
  return tx
    .selectFrom('port_orders')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(portOrders.noun));
}

/** What was filed must not come to differ from what the carrier has. */
function checkFiledChange(order: StoredOrder, changes: PortOrderChanges, isMoving: boolean): void {
  const { account_number, account_pin, service_address, requested_date } = changes;
  if (isMoving || changes.confirmed_date || changes.rejection_reason)
    throw conflict('This order is filed with the carrier, which sets its status.', 'status');
  if ([account_number, account_pin, service_address, requested_date].some((value) => value !== undefined))
    checkCanBeFiled(order);
}

export function checkCanBeFiled(order: StoredOrder): void {
  if (canBeFiled(order)) return;
  if (order.direction === 'out') throw conflict('Only a port in is filed. The new carrier files a port out.');
  if (order.closed_at) throw conflict(`This order is ${order.status}, and cannot be changed.`);
  throw conflict('The carrier is working on this order. It can be corrected if the carrier rejects it.');
}

function checkDetails(
  order: Pick<NewPortOrder, 'direction' | 'customer_id' | 'account_number' | 'service_address'>,
): void {
  if (order.direction === 'out') {
    if (order.customer_id) throw invalid({ customer_id: 'Only a port in names a customer.' });
    return;
  }
  if (!order.account_number)
    throw invalid({ account_number: 'Give the account number at the present carrier.' });
  if (!order.service_address)
    throw invalid({ service_address: 'Give the address that the present carrier has.' });
}

async function checkDates(tx: Tx, id: string, changes: PortOrderChanges, now: Date): Promise<void> {
  const stored = await get(tx, portOrders, id);
  const { requested_date, confirmed_date, status } = changes;
  const today = await daysOf(tx, now);
  if (requested_date && requested_date !== stored.requested_date)
    checkRequestedDate(requested_date, today.earlier);
  if (confirmed_date)
    checkConfirmedDate(confirmed_date, (await daysOf(tx, new Date(stored.created_at))).earlier);
  if (status === 'completed') checkIsDue({ ...stored, ...changes }, today.later);
}

async function checkCustomer(tx: Tx, id: string | null | undefined): Promise<void> {
  if (id) await lockCustomer(tx, id, () => invalid({ customer_id: 'No such customer.' }));
}
