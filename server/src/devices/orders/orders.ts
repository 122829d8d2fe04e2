import { parseMac } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { conflict, forbidden, invalid } from '../../core/http/Problem';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Language } from '../../core/language/languages';
import { get } from '../../core/list/read';
import type { Mailer } from '../../core/mail/Mailer';
import { staffLanguage } from '../../identity/language';
import { letterheadOf } from '../../identity/partner/letterhead';
import { notify } from '../../identity/partner/notifications';
import { createDevices } from '../devices';
import { deviceOrders } from './resource';
import type { DeviceOrder, DeviceOrderOutcome, NewDeviceOrder } from './schemas';

const salesMail = defineJob<{ to: string; subject: string; text: string; language: Language }>(
  'mail device order',
  {
    queue: queues.mail,
    topic: 'notification_mail',
  },
);

export async function placeDeviceOrder(
  tx: Tx,
  { items, shipping_address }: NewDeviceOrder,
): Promise<DeviceOrder> {
  const partner = await tx
    .selectFrom('partners')
    .select(['device_orders_enabled', 'sales_email'])
    .executeTakeFirstOrThrow();
  if (!partner.device_orders_enabled) throw forbidden('Device orders are switched off in your settings.');

  const { id } = await tx
    .insertInto('device_orders')
    .values({
      items: JSON.stringify(await named(tx, items)),
      shipping_address,
      mailed_to: partner.sales_email,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return announce(tx, id);
}

/** Receiving takes every device into inventory, or none. */
export async function closeDeviceOrder(
  tx: Tx,
  id: string,
  { status, macs = [] }: DeviceOrderOutcome,
  now: Date,
): Promise<DeviceOrder> {
  await tx.selectFrom('device_orders').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  const order = await get(tx, deviceOrders, id);
  if (order.status !== 'submitted') throw conflict(`This order is already ${order.status}.`);
  if (status === 'received') await stock(tx, order.items, macs);
  else if (macs.length > 0) throw invalid({ macs: 'A cancelled order takes no MACs.' });

  await tx
    .updateTable('device_orders')
    .set({ status, closed_at: now, macs: macs.flat().flatMap((mac) => parseMac(mac) ?? []) })
    .where('id', '=', id)
    .execute();
  return announce(tx, id);
}

export function mailDeviceOrders(mailer: Mailer, publicUrl: string): JobHandler {
  return salesMail.handledBy({
    subject: ({ to, subject }) => `${to}: ${subject}`,
    async run(mail, transact, signal) {
      const { from } = await transact((tx) => letterheadOf(tx, publicUrl));
      await mailer.send({ ...from, ...mail }, signal);
    },
  });
}

async function named(tx: Tx, items: NewDeviceOrder['items']): Promise<DeviceOrder['items']> {
  const ids = items.map(({ model_id }) => model_id);
  if (new Set(ids).size < ids.length)
    throw invalid({ items: 'List each model once, with its whole quantity.' });
  const models = await tx.selectFrom('device_models').selectAll().where('id', 'in', ids).execute();
  return items.map((item) => {
    const model = models.find(({ id }) => id === item.model_id);
    if (!model) throw invalid({ items: 'No such device model.' });
    return { ...item, model: `${model.brand_name} ${model.model_name}` };
  });
}

async function stock(tx: Tx, items: DeviceOrder['items'], macsByItem: string[][]): Promise<void> {
  if (macsByItem.length !== items.length)
    throw invalid({ macs: `Give one list of MACs for each item. The order has ${items.length}.` });
  for (const [index, { model_id, model, quantity }] of items.entries()) {
    const macs = macsByItem[index] ?? [];
    if (macs.length !== quantity)
      throw invalid({ macs: `Give a MAC for each ${model}: ${quantity} ordered, ${macs.length} given.` });
    await createDevices(tx, { model_id, macs });
  }
}

/** The sales contact hears of an order and of its cancellation, and needs no word of a delivery. */
async function announce(tx: Tx, id: string): Promise<DeviceOrder> {
  const order = await get(tx, deviceOrders, id);
  const { reference, status, items, shipping_address, mailed_to } = order;
  const goods = items.map(({ quantity, model }) => `${quantity} × ${model}`).join('\n');
  const worded = (subject: string, heading: string): { subject: string; text: string } => ({
    subject,
    text: `${subject}.\n\n${goods}\n\n${heading}\n${shipping_address}`,
  });
  const inSpanish = { submitted: 'realizado', received: 'recibido', cancelled: 'cancelado' }[status];
  const words = {
    en: worded(`Device order ${reference} ${status}`, 'Shipping address:'),
    es: worded(`Pedido de dispositivos ${reference} ${inSpanish}`, 'Dirección de envío:'),
  };
  if (mailed_to && status !== 'received') {
    const language = await staffLanguage(tx, mailed_to);
    await salesMail.enqueue(tx, { to: mailed_to, language, ...words[language] });
  }
  await notify(tx, 'device_order', { ...words, path: `/orders/devices?order=${id}` });
  return order;
}
