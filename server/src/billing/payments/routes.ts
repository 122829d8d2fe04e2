import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { recordPayment, refundPayment } from './payments';
import { payments } from './resource';
import { NewPayment, Refund } from './schemas';

export const paymentRoutes = [
  listRoute(payments, { path: '/v2/payments', summary: 'List payments', access: 'member' }),
  route({
    method: 'POST',
    path: '/v2/invoices/{invoice_id}/payments',
    summary: 'Record a payment that was received',
    access: 'staff',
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
    body: Refund,
    response: itemOf(payments),
    handle: ({ params, body, transact }) =>
      transact((tx) => refundPayment(tx, params.payment_id, body.amount)),
  }),
];
