import { sql } from 'kysely';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict, Problem } from '../../core/http/Problem';
import { lockAccounts } from '../lockAccounts';
import { settleAccounts } from '../payments/settleAccounts';
import type { Gateway } from './Gateway';
import type { Credentials, Gateways } from './Gateways';
import { closeCheckout, unsettledCheckouts } from './reconcile';

/** False if Stripe refuses. If it does not answer, nothing is known, and that is thrown. */
function isAccepted(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => true,
    (error: unknown) => {
      if (error instanceof Problem && error.status === 409) return false;
      throw error;
    },
  );
}

/** Closes the sessions that `successor` could not follow, so that no money arrives unseen. */
async function windDown(gateways: Gateways, transact: Transact, successor?: Gateway): Promise<void> {
  for (const { session_id } of await transact((tx) => unsettledCheckouts(tx))) {
    if (successor && (await isAccepted(successor.read(session_id)))) continue;
    const closing = gateways.of(transact).then((gateway) => closeCheckout(transact, gateway, session_id));
    // A key that was revoked must still be replaceable.
    if (!(await isAccepted(closing)))
      await transact((tx) =>
        tx.updateTable('checkouts').set({ status: 'expired' }).where('session_id', '=', session_id).execute(),
      );
    if ((await transact((tx) => unsettledCheckouts(tx))).some((left) => left.session_id === session_id))
      throw conflict('A bank payment is on its way to this Stripe account. Wait until it has arrived.');
  }
}

export async function connectAccount(
  gateways: Gateways,
  transact: Transact,
  partnerId: string,
  credentials: Credentials,
): Promise<void> {
  const gateway = await gateways.withKey(credentials.api_key);
  await gateway.check();
  await windDown(gateways, gateways.asReseller(partnerId), gateway);
  const row = { ...gateways.seal(credentials, partnerId), is_live: /^.k_live_/.test(credentials.api_key) };
  await transact(async (tx) => {
    if (row.is_live) await takeBackTestPayments(tx);
    await tx
      .insertInto('stripe_accounts')
      .values(row)
      .onConflict((clash) => clash.column('id').doUpdateSet(row))
      .execute();
  });
}

export async function disconnectAccount(
  gateways: Gateways,
  transact: Transact,
  partnerId: string,
): Promise<void> {
  await windDown(gateways, gateways.asReseller(partnerId));
  await transact(async (tx) => {
    await takeBackTestPayments(tx);
    await tx.deleteFrom('stripe_accounts').execute();
  });
}

/** They moved no money, so what they paid is owed again. */
async function takeBackTestPayments(tx: Tx): Promise<void> {
  const standing = sql<boolean>`is_test and amount_refunded < amount`;
  const payers = await tx.selectFrom('payments').select('customer_id').distinct().where(standing).execute();
  const ids = payers.map(({ customer_id }) => customer_id);
  await lockAccounts(tx, ids);
  await tx
    .updateTable('payments')
    .set({ amount_refunded: sql`amount` })
    .where(standing)
    .execute();
  await settleAccounts(tx, ids);
}
