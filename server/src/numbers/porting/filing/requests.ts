// What staff ask of the carrier is noted on the order, and a job carries it out.
import { addressLines, showNumber } from '@patchbay/shared-api/rules';
import { parseNumber } from '@patchbay/shared-routing';
import type { Transact, Tx } from '../../../core/database/Database';
import { readFile } from '../../../core/files/files';
import { conflict, invalid, Problem } from '../../../core/http/Problem';
import { defineJob } from '../../../core/jobs/job';
import { queues } from '../../../core/jobs/queues';
import { get } from '../../../core/list/read';
import type { Vault } from '../../../core/Vault';
import { checkAddress } from '../../../customers/addresses/checkAddress';
import { inFull } from '../../../customers/addresses/inFull';
import { trimmed } from '../../../customers/trimmed';
import type { Carrier } from '../../carrier/Carrier';
import type { PortApplication, Porting } from '../../carrier/Porting';
import { checkCanBeFiled, lockOrder, updatePortOrder, type StoredOrder } from '../orders';
import { checkRequestedDate, daysOf } from '../portDates';
import { portOrders } from '../resource';
import { isFilingDetails, type Filing, type FilingDetails } from '../schemas';
import { documentsOf } from './documents';

export type Wish = 'sending' | 'cancelling';

export const tellCarrier = defineJob<{ id: string; wish: Wish }>('send port order', {
  queue: queues.carrier,
  topic: 'port_order',
  key: ({ id }) => id,
});

export function portingOf({ porting }: Carrier): Porting {
  if (porting) return porting;
  throw new Problem(503, 'Porting needs a Telnyx account. An owner connects one in Settings, under Carrier.');
}

/** Files an order for the first time, or again with corrections. */
export async function fileOrder(
  transact: Transact,
  porting: Porting,
  vault: Vault,
  id: string,
  filing: Filing,
): Promise<void> {
  const { account_number, account_pin, requested_date } = filing;
  const details = detailsOf(filing);
  const seen = await transact((tx) => lockFileable(tx, id));
  if (details.remaining_number && seen.numbers.includes(details.remaining_number))
    throw invalid({ remaining_number: 'This number is in the order, so it does not stay.' });
  // Once the carrier has an order for them, it would call the numbers taken.
  if (!seen.filing_sent_at) await checkPortable(porting, seen.numbers);

  await transact(async (tx) => {
    const now = new Date();
    const order = await lockFileable(tx, id);
    const service_address = addressLines(inFull(details.address)).join('\n');
    const corrections = {
      ...(account_number && { account_number }),
      account_pin,
      requested_date,
      service_address,
    };
    await updatePortOrder(tx, vault, id, corrections, now);
    checkRequestedDate((await get(tx, portOrders, id)).requested_date, (await daysOf(tx, now)).earlier);
    await tx
      .updateTable('port_orders')
      .set({ filing_details: JSON.stringify(details), filing_reference: order.filing_reference ?? id })
      .where('id', '=', id)
      .execute();
    // Refuses a PIN that can no longer be read while staff are there to enter it.
    if (account_pin === undefined) pinOf(vault, order);
    await ask(tx, id, 'sending');
  });
}

export async function ask(tx: Tx, id: string, wish: Wish): Promise<void> {
  await noteWish(tx, id, wish);
  await tellCarrier.enqueue(tx, { id, wish });
}

export async function noteWish(tx: Tx, id: string, wish: Wish): Promise<void> {
  await tx
    .updateTable('port_orders')
    .set({ filing_status: wish, filing_error: null })
    .where('id', '=', id)
    .execute();
}

export async function applicationOf(tx: Tx, vault: Vault, order: StoredOrder): Promise<PortApplication> {
  const { filing_details, account_number } = order;
  if (!isFilingDetails(filing_details) || !account_number)
    throw new Error('An order was filed without details.');
  const { authorization, bill } = documentsOf(order);
  return {
    ...filing_details,
    account_number,
    account_pin: pinOf(vault, order),
    requested_date: (await get(tx, portOrders, order.id)).requested_date,
    documents: {
      authorization: (await readFile(tx, authorization)).content,
      bill: (await readFile(tx, bill)).content,
    },
  };
}

/** For when the carrier's account is removed. They keep what finds them there, so filing one again makes no second. */
export async function stopFollowingPorts(tx: Tx): Promise<void> {
  await tx
    .updateTable('port_orders')
    .set({
      filing_status: null,
      filing_error: 'The carrier account was removed, so this order is no longer followed.',
    })
    .where('filing_status', 'is not', null)
    .where('closed_at', 'is', null)
    .execute();
}

async function lockFileable(tx: Tx, id: string): Promise<StoredOrder> {
  const order = await lockOrder(tx, id);
  checkCanBeFiled(order);
  documentsOf(order);
  return order;
}

function pinOf(vault: Vault, { id, account_pin }: StoredOrder): string | null {
  const pin = account_pin && vault.open(account_pin, id);
  if (pin === undefined)
    throw conflict(
      "The server's secret has changed since this PIN was saved. Enter it again.",
      'account_pin',
    );
  return pin;
}

function detailsOf(filing: Filing): FilingDetails {
  const { account_holder, authorized_person, billing_number, remaining_number } = trimmed(filing);
  const address = trimmed(filing.address);
  checkAddress(address, { isDefault: false, servesE911: false });
  return {
    account_holder,
    authorized_person,
    billing_number: digitsOf(billing_number, 'billing_number'),
    remaining_number: remaining_number === null ? null : digitsOf(remaining_number, 'remaining_number'),
    address,
  };
}

function digitsOf(spelling: string, field: keyof Filing): string {
  const forms = parseNumber(spelling);
  if (!forms) throw invalid({ [field]: `"${spelling}" is not a phone number with its area code.` });
  return forms.number;
}

async function checkPortable(porting: Porting, numbers: string[]): Promise<void> {
  const refused = (await porting.check(numbers)).filter(({ portable }) => !portable);
  const sentences = refused.flatMap(({ number, reason }) => [
    `${showNumber(`+${number}`)} cannot be ported.`,
    reason,
  ]);
  if (refused.length > 0) throw conflict(sentences.join(' '));
}
