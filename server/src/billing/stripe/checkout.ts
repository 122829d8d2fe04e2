import { minimumOnlinePayment } from '@patchbay/shared-api/rules';
import { databaseNow } from '../../catalogue/dates';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { letterheadOf } from '../../identity/partner/letterhead';
import { lockInvoice } from '../invoices/lockInvoice';
import type { Invoice } from '../invoices/schemas';
import { invoices } from '../invoices/resource';
import { recordPayment } from '../payments/payments';
import type { Gateways } from './Gateways';
import { closeCheckout, reconcile, unsettledCheckouts, type Checkout } from './reconcile';

/** Holds the invoice, and refuses unless it can be paid. */
async function payable(tx: Tx, id: string): Promise<{ invoice: Invoice; open: Checkout[] }> {
  const invoice = await lockInvoice(tx, id);
  if (invoice.status === 'draft') throw conflict('Finalize the invoice first.');
  if (invoice.amount_due === 0) throw conflict('Nothing is due on this invoice.');
  if (invoice.amount_due < minimumOnlinePayment) throw conflict('This amount is too small to pay online.');
  const open = await unsettledCheckouts(tx, id);
  if (open.some(({ status }) => status === 'pending'))
    throw conflict('A bank payment for this invoice is on its way.');
  return { invoice, open };
}

export async function confirmCheckouts(gateways: Gateways, transact: Transact, id: string): Promise<void> {
  for (const { session_id } of await transact((tx) => unsettledCheckouts(tx, id)))
    await reconcile(transact, await gateways.of(transact), session_id);
}

/** Returns the address at which exactly what is due can be paid. `transact` is the reseller's. */
export async function startCheckout(gateways: Gateways, transact: Transact, id: string): Promise<string> {
  const { portalUrl, from } = await transact((tx) => letterheadOf(tx, gateways.config.publicUrl));
  const returnUrl = `${portalUrl}/account/invoices/${id}`;
  if ((await transact((tx) => gateways.provider(tx))) === 'simulated') {
    await transact((tx) => simulatePayment(tx, id));
    return returnUrl;
  }
  const gateway = await gateways.of(transact);
  await confirmCheckouts(gateways, transact, id);
  const { amount_due } = await transact((tx) => get(tx, invoices, id));
  for (const earlier of await transact((tx) => unsettledCheckouts(tx, id)))
    if (earlier.amount !== amount_due) await closeCheckout(transact, gateway, earlier.session_id);

  const { invoice, open } = await transact((tx) => payable(tx, id));
  const { amount_due: amount, currency, customer_id, number } = invoice;
  const reusable = open.find((earlier) => earlier.amount === amount);
  if (reusable) return reusable.url;
  const { email, language } = await transact((tx) =>
    tx.selectFrom('customers').select('email').where('id', '=', customer_id).executeTakeFirstOrThrow(),
  ).then((customer) => ({ ...invoice.bill_to, ...customer }));
  const title = `${from.sender} · ${number}`;
  const session = await gateway.open({ invoiceId: id, title, amount, currency, email, language, returnUrl });

  // A session that is not kept needs no expiring: nobody is ever given its address.
  return transact(async (tx) => {
    const now = await payable(tx, id);
    const [rival] = now.open;
    if (now.invoice.amount_due !== amount || (rival && rival.amount !== amount))
      throw conflict('The amount due has just changed. Try again.');
    if (rival) return rival.url;
    await tx
      .insertInto('checkouts')
      .values({ session_id: session.id, url: session.url, invoice_id: id, customer_id, amount, currency })
      .execute();
    return session.url;
  });
}

async function simulatePayment(tx: Tx, id: string): Promise<void> {
  const { amount_due: amount } = (await payable(tx, id)).invoice;
  await recordPayment(tx, id, { amount, method: 'card', reference: 'Simulated' }, await databaseNow(tx));
}
