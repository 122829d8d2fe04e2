// A number's emergency address is `pending` from the moment it is chosen until the carrier has answered a job.
import { isPoBox } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';
import { conflict, Problem } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { translateMessage } from '../core/language/translate';
import { checkE911Address, type AddressKey } from '../customers/addresses/addresses';
import { alert } from '../identity/partner/notifications';
import { emergencyAddressFields, type EmergencyAddress } from './carrier/Carrier';
import type { Carriers } from './carrier/Carriers';
import { lockNumberAndHolder, type LockedNumber } from './lock';
import { shownNumber } from './shownNumber';

interface Change {
  id: string;
  e911_revision: number;
}

const tellCarrier = defineJob<Change>('register emergency address', {
  queue: queues.emergencyAddresses,
  topic: 'emergency_address',
  key: ({ id }) => id,
});

const nextRevision = {
  e911_revision: sql<number>`phone_numbers.e911_revision + 1`,
  e911_error: null,
  e911_fallback_id: null,
  e911_update_error: null,
};

/** Turns E-911 on for one of the customer's numbers. Hold the customer's lock. */
export function enableE911(tx: Tx, number_id: string, address: AddressKey): Promise<void> {
  return enableE911ForAll(tx, [{ ...address, number_id }]);
}

export async function enableE911ForAll(
  tx: Tx,
  choices: (AddressKey & { number_id: string })[],
): Promise<void> {
  if (choices.length === 0) return;
  await checkE911Address(tx, ...choices);
  const given = choices.map(({ number_id, address_id }) => ({ id: number_id, e911address_id: address_id }));
  const changes = await tx
    .updateTable('phone_numbers')
    .from(rowsOf('phone_numbers', given))
    .set((eb) => ({
      ...nextRevision,
      e911enabled: true,
      e911address_id: eb.ref('given.e911address_id'),
      e911_status: 'pending',
    }))
    .whereRef('phone_numbers.id', '=', 'given.id')
    .returning(['phone_numbers.id', 'phone_numbers.e911_revision'])
    .execute();
  await tellCarrier.enqueueAll(tx, changes);
}

/** As `enableE911`, but the number returns to its present address if the carrier does not carry the change out. */
export async function tryAddress(tx: Tx, number: LockedNumber, address: AddressKey): Promise<void> {
  const { id, e911_status, e911address_id, e911_fallback_id } = number;
  const present = e911_status === 'failed' ? null : (e911_fallback_id ?? e911address_id);
  await enableE911(tx, id, address);
  await tx
    .updateTable('phone_numbers')
    .set({ e911_fallback_id: present === address.address_id ? null : present })
    .where('id', '=', id)
    .execute();
}

export async function disableE911(tx: Tx, numberId: string): Promise<void> {
  const changes = await tx
    .updateTable('phone_numbers')
    .set({ ...nextRevision, e911enabled: false, e911address_id: null, e911_status: 'disabled' })
    .where('id', '=', numberId)
    .where('e911enabled', '=', true)
    .returning(['id', 'e911_revision'])
    .execute();
  await tellCarrier.enqueueAll(tx, changes);
}

/** For when an address has been edited: the carrier still has its old wording. */
export async function registerAgainAt(tx: Tx, { customer_id, address_id }: AddressKey): Promise<void> {
  const changes = await tx
    .updateTable('phone_numbers')
    .set({ ...nextRevision, e911_status: 'pending' })
    .where('customer_id', '=', customer_id)
    .where('e911address_id', '=', address_id)
    .where('e911enabled', '=', true)
    .returning(['id', 'e911_revision'])
    .execute();
  await tellCarrier.enqueueAll(tx, changes);
}

export function registerEmergencyAddresses(carriers: Carriers): JobHandler {
  return tellCarrier.handledBy({
    async run(change, transact) {
      const request = await transact((tx) => requestFor(tx, change));
      if (!request) return;
      const carrier = await carriers.of(transact);
      const reference = `${change.id}-${change.e911_revision}`;
      const outcome = await carrier.setEmergencyAddress(request.number, request.address, reference);
      if (outcome.status === 'pending')
        throw new Problem(504, 'The carrier has not decided on the address yet.');

      const refusal = outcome.status === 'refused' ? outcome.reason : null;
      if (!request.address) {
        if (refusal) throw new Problem(502, `The carrier did not withdraw the address. ${refusal}`);
        return;
      }
      await transact((tx) => settle(tx, change, refusal));
    },
    subject: shownNumber,
    giveUp: (change, tx) =>
      settle(tx, change, 'The carrier did not confirm this address. Save it again to retry.'),
    revive: (change, tx) => reopen(tx, change),
  });
}

async function reopen(tx: Tx, change: Change): Promise<void> {
  if (!(await requestFor(tx, change)))
    throw conflict("This number's emergency address has been changed since.");
  await tx
    .updateTable('phone_numbers')
    .set({ e911_status: 'pending', e911_error: null })
    .where('id', '=', change.id)
    .where('e911_revision', '=', change.e911_revision)
    .where('e911enabled', '=', true)
    .execute();
}

async function settle(tx: Tx, { id, e911_revision }: Change, failure: string | null): Promise<void> {
  if (failure !== null) await fallBack(tx, { id, e911_revision }, failure);
  await tx
    .updateTable('phone_numbers')
    .set({ e911_status: failure === null ? 'active' : 'failed', e911_error: failure, e911_fallback_id: null })
    .where('id', '=', id)
    .where('e911_revision', '=', e911_revision)
    .where('e911enabled', '=', true)
    .execute();
}

/** Registers the address that a number had before `tryAddress` again, as a change that replaces the failed one. */
async function fallBack(tx: Tx, { id, e911_revision }: Change, failure: string): Promise<void> {
  const fallback = tx
    .selectFrom('phone_numbers as numbers')
    .innerJoin('addresses', 'addresses.id', 'numbers.e911_fallback_id')
    .select(['addresses.customer_id', 'addresses.id as address_id', 'street_num', 'street_name'])
    .where('numbers.id', '=', id)
    .where('e911_revision', '=', e911_revision)
    .where('addresses.status', '<>', 'deleted');
  if (!(await fallback.executeTakeFirst())) return;
  const { number_display: number } = await lockNumberAndHolder(tx, id);
  const address = await fallback.executeTakeFirst();
  if (!address || isPoBox(address)) return;

  await enableE911(tx, id, address);
  await tx.updateTable('phone_numbers').set({ e911_update_error: failure }).where('id', '=', id).execute();
  await alert(tx, {
    en: {
      subject: `Emergency address not changed: ${number}`,
      text: `The new emergency address of ${number} was not registered, so the number returns to its previous one. Ask the customer where the phone is.\n${failure}`,
    },
    es: {
      subject: `Dirección de emergencia sin cambiar: ${number}`,
      text: `La nueva dirección de emergencia del ${number} no se registró, por lo que el número vuelve a la anterior. Pregunte al cliente dónde está el teléfono.\n${translateMessage(failure, 'es')}`,
    },
    path: `/numbers?number=${id}`,
  });
}

/** Undefined once a later change, with a job of its own, has replaced this one. */
async function requestFor(
  tx: Tx,
  { id, e911_revision }: Change,
): Promise<{ number: string; address: EmergencyAddress | null } | undefined> {
  const current = await tx
    .selectFrom('phone_numbers')
    .select(['number', 'e911address_id'])
    .where('id', '=', id)
    .where('e911_revision', '=', e911_revision)
    .executeTakeFirst();
  if (!current) return undefined;
  const address = await tx
    .selectFrom('addresses')
    .select(emergencyAddressFields)
    .where('id', '=', current.e911address_id)
    .executeTakeFirst();
  return { number: current.number, address: address ?? null };
}
