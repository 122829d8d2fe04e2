import { sql } from 'kysely';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { get } from '../../core/list/read';
import type { Carrier } from '../carrier/Carrier';
import { readAccount, type Carriers } from '../carrier/Carriers';
import { phoneNumbers } from '../resource';
import { awaitsProof, prove } from './proof';

const batchSize = 100;

const checkNew = defineJob<{ ids: string[] }>('check new claims', {
  queue: queues.carrier,
  topic: 'number_proof',
});

/** A port can reach the carrier some time after staff have marked it completed. */
const checkAll = defineJob('check all claims', {
  queue: queues.carrier,
  topic: 'number_proof',
  everyMinutes: 60,
});

/** Has a job ask about new claims, if the reseller has a carrier to ask. */
export async function askCarrierAbout(tx: Tx, ids: string[]): Promise<void> {
  if (await readAccount(tx)) await checkNew.enqueue(tx, { ids });
}

export async function proveByCarrier(transact: Transact, carriers: Carriers, id: string): Promise<void> {
  const { number, number_display, type, status, is_proven } = await transact((tx) =>
    get(tx, phoneNumbers, id),
  );
  if (is_proven) return;
  if (['pending', 'ported_out', 'deleted'].includes(status))
    throw conflict(`${number_display} is not in service, so it cannot be proven.`);
  const carrier = await carriers.of(transact);
  const isConfirmed =
    (await carrier.confirmOwned([number])).includes(number) ||
    (type === 'external' && (await carrier.callerIds?.isVerified(number)));
  if (!isConfirmed) {
    const otherWay = type === 'external' ? 'Prove it with a code' : 'Try again once it is active there';
    throw conflict(
      `Your carrier does not have ${number_display} in your account. ${otherWay}, or ask the operator to vouch for it.`,
    );
  }
  await transact(async (tx) => {
    if ((await prove(tx, [id], 'carrier')).length === 0)
      throw conflict(`${number_display} has been proven meanwhile, by you or by another reseller.`);
  });
}

export function checkClaims(carriers: Carriers): JobHandler[] {
  async function check(transact: Transact, ids?: string[]): Promise<void> {
    if (!(await transact(readAccount))) return;
    const claims = await transact((tx) =>
      tx
        .selectFrom('phone_numbers')
        .select(['id', 'number'])
        .where(awaitsProof)
        .$if(ids !== undefined, (query) => query.where(sql<boolean>`id = any (${ids}::uuid[])`))
        .execute(),
    );
    const carrier = await carriers.of(transact);
    for (let start = 0; start < claims.length; start += batchSize)
      await proveConfirmed(transact, carrier, claims.slice(start, start + batchSize));
  }

  return [
    checkNew.handledBy({ run: ({ ids }, transact) => check(transact, ids) }),
    checkAll.handledBy({ run: (_, transact) => check(transact) }),
  ];
}

async function proveConfirmed(
  transact: Transact,
  carrier: Carrier,
  claims: { id: string; number: string }[],
): Promise<void> {
  const confirmed = await carrier.confirmOwned(claims.map(({ number }) => number));
  const ids = claims.filter(({ number }) => confirmed.includes(number)).map(({ id }) => id);
  if (ids.length > 0) await transact((tx) => prove(tx, ids, 'carrier'));
}
