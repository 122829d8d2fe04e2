import { dayMs } from '../../catalogue/dates';
import {
  cancelSubscription,
  changeSubscription,
  subscribe,
} from '../../catalogue/subscriptions/subscriptions';
import { shop } from '../../catalogue/testing/catalogue';
import type { TestPartner } from '../../testing/testServer';
import { advanceRun, startRun } from '../runs/runs';
import { changeSettings } from '../settings/changeSettings';

/** A reseller whose billing started at `start`, and whose deeds can be dated. */
export async function biller(partner: TestPartner, start = new Date(Date.now() - dayMs).toISOString()) {
  const { staff, add, transact } = partner;
  const store = shop(partner);
  await transact((tx) => changeSettings(tx, { starts_at: start }, new Date(start)));

  async function subscribeAt(time: string, order: Record<string, unknown> = {}) {
    const customer_id = String(order.customer_id ?? (await add.customer()).id);
    const plan_id = String(order.plan_id ?? (await store.plan()).id);
    const id = await transact((tx) => subscribe(tx, { ...order, customer_id, plan_id }, new Date(time)));
    return { id, customer_id, plan_id };
  }

  /** Returns the run. */
  async function runAt(time: string, { finalize = false } = {}) {
    const id = await transact((tx) => startRun(tx, { finalize }, new Date(time)));
    await advanceRun(transact, id);
    return staff.get(`/v2/billing_runs/${id}`);
  }

  /** A finalized invoice with one charge, in cents. */
  async function invoice(price = 10_000, customerId?: string) {
    const path = `/v2/customers/${customerId ?? (await add.customer()).id}`;
    await staff.post(`${path}/charges`, { description: 'Site visit', price });
    return staff.post(`/v2/invoices/${(await staff.post(`${path}/invoices`, {})).id}/finalize`, {});
  }

  return {
    ...partner,
    ...store,
    subscribeAt,
    runAt,
    invoice,
    changeAt: (time: string, id: string, changes: object) =>
      transact((tx) => changeSubscription(tx, id, changes, new Date(time))),
    cancelAt: (time: string, id: string, atEndOfTerm = false) =>
      transact((tx) => cancelSubscription(tx, id, atEndOfTerm, new Date(time))),
    draftOf: async (customerId: string) =>
      (await staff.get(`/v2/invoices?customer_id=${customerId}&status=draft`)).data[0],
  };
}

/** For the access walk: an open invoice that is partly paid, another with a credit note, and a draft with a one-off charge. */
export async function fillInvoices(partner: TestPartner, customerId: string, isAboutDraft = false) {
  const { staff, add, plan, subscribe, invoice } = await biller(partner);
  const underbilled = await subscribe({
    plan_id: (await plan({ charge_model: 'per_unit' })).id,
    plan_quantity: 0,
  });
  await add.line(underbilled.customer_id);
  const run = await staff.post('/v2/billing_runs', {});
  const [open, credited] = [await invoice(10_000, customerId), await invoice(10_000, customerId)];
  const payment = await staff.post(`/v2/invoices/${open.id}/payments`, { amount: 1000, method: 'check' });
  const note = await staff.post(`/v2/invoices/${credited.id}/credit_notes`, {
    amount: 1000,
    reason: 'Outage',
  });
  const charge = await staff.post(`/v2/customers/${customerId}/charges`, {
    description: 'Cabling',
    price: 5000,
  });
  const draft = await staff.post(`/v2/customers/${customerId}/invoices`, {});
  const rate = await staff.post('/v2/tax_rates', {
    zipcode: '995',
    descript: 'Levy',
    reportto: 'Alaska',
    percent: 1,
  });
  const exemption = await staff.post(`/v2/customers/${customerId}/tax_exemptions`, {
    authority: 'Alaska',
    reference: 'A-1',
  });
  return {
    tax_rate_id: rate.id,
    exemption_id: exemption.id,
    run_id: run.id,
    invoice_id: (isAboutDraft ? draft : open).id,
    payment_id: payment.id,
    credit_note_id: note.id,
    charge_id: charge.id,
  };
}
