// A number's emergency address is `pending` from the moment it is chosen until the carrier has answered a job.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { rowsOf } from '../core/database/rowsOf';
import { conflict, Problem } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { checkE911Address, type AddressKey } from '../customers/addresses/addresses';
import { emergencyAddressFields, type EmergencyAddress } from './carrier/Carrier';
import type { Carriers } from './carrier/Carriers';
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

const nextRevision = { e911_revision: sql<number>`phone_numbers.e911_revision + 1`, e911_error: null };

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
  await tx
    .updateTable('phone_numbers')
    .set({ e911_status: failure === null ? 'active' : 'failed', e911_error: failure })
    .where('id', '=', id)
    .where('e911_revision', '=', e911_revision)
    .where('e911enabled', '=', true)
    .execute();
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
