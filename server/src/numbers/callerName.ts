// A caller name is listed at the carrier when it is changed, or when staff ask. The job sends whatever the number has
// by then, so it is safe to repeat, and a run of changes ends on the last.
import type { Tx } from '../core/database/Database';
import type { CnamListing } from '../core/database/tables.generated';
import { conflict, Problem } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import type { Carriers } from './carrier/Carriers';
import { lockNumberAndHolder, type LockedNumber } from './lock';
import { shownNumber } from './shownNumber';

const tellCarrier = defineJob<{ id: string }>('list caller name', {
  queue: queues.carrier,
  topic: 'caller_name',
  // Not the bare id, or the number's emergency address would wait for it.
  key: ({ id }) => `caller name of ${id}`,
});

function isAtCarrier({ status }: Pick<LockedNumber, 'status'>): boolean {
  return status === 'enabled' || status === 'disabled' || status === 'reseller_inventory';
}

/** Null clears the name, and withdraws it at the carrier. */
export async function setCallerName(tx: Tx, number: LockedNumber, cnam: string | null): Promise<void> {
  if (cnam !== number.cnam) await store(tx, number, cnam);
}

/** For a name that was stored before it could be listed, or whose listing failed. */
export async function listCallerName(tx: Tx, id: string): Promise<void> {
  const number = await lockNumberAndHolder(tx, id);
  const { cnam, type, number_display: shown } = number;
  if (!cnam) throw conflict(`${shown} has no caller name.`);
  if (type !== 'local')
    throw conflict(`${shown} is not a local number, so its caller name cannot be listed.`);
  if (!isAtCarrier(number))
    throw conflict(`${shown} is not in service, so its caller name cannot be listed.`);
  await store(tx, number, cnam);
}

async function store(tx: Tx, number: LockedNumber, cnam: string | null): Promise<void> {
  const isSent = number.type === 'local' && isAtCarrier(number);
  await tx
    .updateTable('phone_numbers')
    .set({ cnam, cnam_listing: isSent && cnam ? 'pending' : null, cnam_error: null })
    .where('id', '=', number.id)
    .execute();
  if (isSent) await tellCarrier.enqueue(tx, { id: number.id });
}

export function listCallerNames(carriers: Carriers): JobHandler {
  return tellCarrier.handledBy({
    async run({ id }, transact) {
      const stored = await transact((tx) => read(tx, id));
      const { number, cnam } = stored;
      if (!isAtCarrier(stored) || (cnam && stored.cnam_listing !== 'pending')) return;

      const outcome = await (await carriers.of(transact)).listCallerName?.(number, cnam);
      const refusal = outcome?.status === 'refused' ? outcome.reason : null;
      if (!cnam && refusal)
        throw new Problem(502, `The carrier did not withdraw the caller name. ${refusal}`);
      const listing = refusal ? 'failed' : 'listed';
      await transact((tx) => settle(tx, stored, outcome ? listing : 'not_set_up', refusal));
    },
    subject: shownNumber,
    giveUp: async ({ id }, tx) =>
      settle(tx, await read(tx, id), 'failed', 'The carrier could not be reached.'),
    async revive({ id }, tx) {
      await tx
        .updateTable('phone_numbers')
        .set({ cnam_listing: 'pending', cnam_error: null })
        .where('id', '=', id)
        .where('cnam_listing', '=', 'failed')
        .execute();
    },
  });
}

function read(tx: Tx, id: string): Promise<LockedNumber> {
  return tx.selectFrom('phone_numbers').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** A name that has been changed meanwhile stays pending, for its own job. */
async function settle(
  tx: Tx,
  { id, cnam }: LockedNumber,
  cnam_listing: CnamListing,
  cnam_error: string | null,
): Promise<void> {
  await tx
    .updateTable('phone_numbers')
    .set({ cnam_listing, cnam_error })
    .where('id', '=', id)
    .where('cnam', '=', cnam)
    .where('cnam_listing', '=', 'pending')
    .execute();
}
