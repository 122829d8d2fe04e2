import { databaseNow } from '../../catalogue/dates';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import type { Gateways } from '../stripe/Gateways';
import { refundOnline } from '../stripe/refund';
import { recordPayment, refundPayment } from './payments';
import { payments } from './resource';
import { NewPayment, Refund } from './schemas';

export const paymentRoutes = (gateways: Gateways): Route[] => [
  listRoute(payments, {
    path: '/v2/payments',
    summary: 'List payments',
    access: 'member',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/invoices/{invoice_id}/payments',
    summary: 'Record a payment that was received',
    access: 'staff',
    permission: 'billing.edit',
    body: NewPayment,
    status: 201,
    response: itemOf(payments),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => recordPayment(tx, params.invoice_id, body, await databaseNow(tx))),
  }),
  route({
    method: 'POST',
    path: '/v2/payments/{payment_id}/refund',
    summary: 'Take back part or all of a payment: one that was refunded, bounced or entered by mistake',
    access: 'staff',
    permission: 'billing.edit',
    body: Refund,
    response: itemOf(payments),
    async handle({ params, body, aside, transact }) {
      const payment = await aside((tx) => get(tx, payments, params.payment_id));
      const { id, payment_intent } = payment;
      if (!payment_intent) return transact((tx) => refundPayment(tx, id, body));
      await refundOnline(aside, await gateways.of(aside), { ...payment, payment_intent }, body);
      return transact((tx) => get(tx, payments, id));
    },
  }),
];
