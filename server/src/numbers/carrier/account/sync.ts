// Each page of the carrier's list is a job of its own, so that a large account holds up neither a request nor the
// other jobs, and a sync goes on from where a rate limit or a restart stopped it.
import { parseNumber, placeOf, typeOf } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { recordAction } from '../../../core/audit/recordAction';
import type { Tx } from '../../../core/database/Database';
import { conflict, Problem } from '../../../core/http/Problem';
import { defineJob, type JobHandler } from '../../../core/jobs/job';
import { queues } from '../../../core/jobs/queues';
import { retireExternalEntries } from '../../external';
import { displaceClaims, heldByOthers, prove, withheld } from '../../proof/proof';
import type { OwnedNumber, OwnedPage } from '../Carrier';
import { readAccount, type Carriers } from '../Carriers';
import type { CarrierSettings } from './schemas';

interface Step {
  id: string;
  page: number;
}

const readPage = defineJob<Step>('sync owned numbers', { queue: queues.carrier, topic: 'number_sync' });

export async function latestSync(tx: Tx): Promise<CarrierSettings['sync']> {
  const sync = await tx
    .selectFrom('carrier_syncs')
    .select(['status', 'started_at', 'error'])
    .select(['added', 'existing', 'inactive', 'unavailable', 'on_other_connections'])
    .executeTakeFirst();
  return sync ? { ...sync, started_at: sync.started_at.toISOString() } : null;
}

/** Takes the place of any sync that is running. */
export async function startSync(tx: Tx): Promise<void> {
  const account = await tx
    .selectFrom('carrier_accounts')
    .select('id')
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => conflict('A carrier is not configured, so there is nothing to sync.'));
  await tx.deleteFrom('carrier_syncs').execute();
  const { id } = await tx
    .insertInto('carrier_syncs')
    .defaultValues()
    .returning('id')
    .executeTakeFirstOrThrow();
  await readPage.enqueue(tx, { id, page: 1 });
  await recordAction(tx, {
    action: 'sync_numbers',
    resource: 'carrier_accounts',
    resource_id: account.id,
    customer_id: null,
  });
}

export function syncOwnedNumbers(carriers: Carriers): JobHandler {
  return readPage.handledBy({
    async run(step, transact) {
      const account = await transact(async (tx) => ((await isDue(tx, step)) ? readAccount(tx) : undefined));
      if (!account) return;
      try {
        const page = await carriers.connectedTo(account).ownedNumbers(step.page);
        await transact((tx) => takeIn(tx, step, page));
      } catch (error) {
        // A rate limit passes by itself. Of the carrier's other failures, whoever is watching should hear now.
        if (!(error instanceof Problem) || error.status === 429) throw error;
        await transact((tx) => fail(tx, step, error.message));
      }
    },
    giveUp: (step, tx) => fail(tx, step, "The carrier's list could not be read to its end."),
    revive: (step, tx) => resume(tx, step),
  });
}

async function resume(tx: Tx, step: Step): Promise<void> {
  if (!(await isDue(tx, step))) throw conflict('The numbers have been synced again since.');
  await tx
    .updateTable('carrier_syncs')
    .set({ status: 'running', error: null })
    .where('id', '=', step.id)
    .execute();
}

/** False once the sync has been replaced, or this page has been counted. */
async function isDue(tx: Tx, { id, page }: Step): Promise<boolean> {
  const due = await tx
    .selectFrom('carrier_syncs')
    .select('id')
    .where('id', '=', id)
    .where('next_page', '=', page)
    .forUpdate()
    .executeTakeFirst();
  return due !== undefined;
}

async function fail(tx: Tx, { id }: Step, error: string): Promise<void> {
  await tx.updateTable('carrier_syncs').set({ status: 'failed', error }).where('id', '=', id).execute();
}

async function takeIn(tx: Tx, step: Step, { numbers, isLast }: OwnedPage): Promise<void> {
  if (!(await isDue(tx, step))) return;
  const active = numbers.filter(({ isActive }) => isActive);
  const { added, held } = await addToInventory(tx, active);
  const isHeld = ({ spelling }: OwnedNumber): boolean => held.has(parseNumber(spelling)?.number ?? '');
  const ours = active.filter(isHeld);
  const unavailable = active
    .filter((number) => !isHeld(number))
    .map(({ spelling }) => parseNumber(spelling)?.number_display ?? spelling);

  await tx
    .updateTable('carrier_syncs')
    .set((eb) => ({
      status: isLast ? 'done' : 'running',
      next_page: step.page + 1,
      added: eb('added', '+', added),
      existing: eb('existing', '+', ours.length - added),
      inactive: eb('inactive', '+', numbers.length - active.length),
      on_other_connections: eb('on_other_connections', '+', ours.filter((n) => !n.isOnConnection).length),
      unavailable: sql<string[]>`unavailable || ${unavailable}::text[]`,
    }))
    .where('id', '=', step.id)
    .execute();
  if (!isLast) await readPage.enqueue(tx, { id: step.id, page: step.page + 1 });
}

/** `held` has those of the numbers that are now the partner's, whether or not they were before. */
async function addToInventory(tx: Tx, owned: OwnedNumber[]): Promise<{ added: number; held: Set<string> }> {
  const rows = owned.flatMap(({ spelling, wasPortedIn }) => {
    const forms = parseNumber(spelling);
    if (!forms) return [];
    const kind = { type: typeOf(forms.number), status: 'reseller_inventory' as const };
    return [{ ...forms, ...placeOf(forms), ...kind, proof: 'carrier' as const, ported_in: wasPortedIn }];
  });
  if (rows.length === 0) return { added: 0, held: new Set() };
  const numbers = rows.map(({ number }) => number);

  const inserted = await tx
    .insertInto('phone_numbers')
    .values(rows)
    .onConflict((taken) => taken.doNothing())
    .returning(['id', 'number'])
    .execute();
  // Asked after the insert, which waits for a release that is being made at this very moment.
  const unavailable = [...(await withheld(tx, numbers)), ...(await heldByOthers(tx, numbers))];
  const takenBack = await tx
    .deleteFrom('phone_numbers')
    .where(sql<boolean>`id = any(${inserted.map(({ id }) => id)}::uuid[])`)
    .where(sql<boolean>`number = any(${unavailable})`)
    .returning('id')
    .execute();

  const held = await tx
    .selectFrom('phone_numbers')
    .select(['id', 'number'])
    .where('number', 'in', numbers)
    .where('type', '<>', 'external')
    .where('status', 'not in', ['deleted', 'ported_out'])
    .execute();
  await retireExternalEntries(
    tx,
    held.map(({ number }) => number),
  );
  await prove(
    tx,
    held.map(({ id }) => id),
    'carrier',
  );
  await displaceClaims(
    tx,
    inserted.map(({ number }) => number),
  );
  return { added: inserted.length - takenBack.length, held: new Set(held.map(({ number }) => number)) };
}
