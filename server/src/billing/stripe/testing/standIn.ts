import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import type Stripe from 'stripe';

interface Sale {
  key: string;
  session: Pick<
    Stripe.Checkout.Session,
    'id' | 'object' | 'url' | 'status' | 'payment_status' | 'amount_total' | 'currency'
  >;
  intent: Pick<Stripe.PaymentIntent, 'id' | 'status'>;
  charge: Pick<Stripe.Charge, 'amount_refunded' | 'disputed'> & { payment_method_details: { type: string } };
  disputes: Pick<Stripe.Dispute, 'amount' | 'status'>[];
}

type Answer = [status: number, body: object];
const refuse = (message: string, status = 400): Answer => [
  status,
  { error: { type: 'invalid_request_error', message } },
];
const list = (data: object[]): Answer => [200, { object: 'list', data, has_more: false }];
const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

/** The part of Stripe's API that Patchbay uses, on loopback. Each key that begins `sk_test_good` is an account. */
export async function startStripe() {
  const sales: Sale[] = [];
  const answered = new Map<string, Answer>();

  function create(key: string, form: URLSearchParams): Answer {
    const price = (name: string) => form.get(`line_items[0][price_data]${name}`);
    const [amount_total, currency] = [Number(price('[unit_amount]')), price('[currency]')];
    if (form.get('mode') !== 'payment' || !form.get('success_url') || !price('[product_data][name]'))
      return refuse('Missing required param.');
    if (!Number.isInteger(amount_total) || amount_total < 50) return refuse('The amount is too small.');
    const id = newId('cs_test');
    const url = `https://checkout.example/${id}`;
    const sale: Sale = {
      key,
      session: {
        id,
        object: 'checkout.session',
        url,
        status: 'open',
        payment_status: 'unpaid',
        amount_total,
        currency,
      },
      intent: { id: newId('pi'), status: 'requires_payment_method' },
      charge: { amount_refunded: 0, disputed: false, payment_method_details: { type: 'card' } },
      disputes: [],
    };
    sales.push(sale);
    return [200, sale.session];
  }

  function answer(key: string, call: string, form: URLSearchParams): Answer {
    if (!key.startsWith('sk_test_good')) return refuse(`Invalid API Key provided: ${key}`, 401);
    if (call === 'POST /v1/checkout/sessions') return create(key, form);
    const sale = sales.find(
      (one) =>
        one.key === key && (call.includes(one.session.id) || one.intent.id === form.get('payment_intent')),
    );
    if (call === 'GET /v1/checkout/sessions') return list(sale ? [sale.session] : []);
    if (!sale) return refuse('No such object.', 404);
    const { session, intent, charge } = sale;
    if (call === 'GET /v1/disputes') return list(sale.disputes);
    if (call === 'POST /v1/refunds') {
      const refunded = charge.amount_refunded + Number(form.get('amount'));
      if (intent.status !== 'succeeded' || charge.disputed || refunded > Number(session.amount_total))
        return refuse('This charge cannot be refunded by that amount.');
      charge.amount_refunded = refunded;
      return [200, { id: newId('re'), object: 'refund', status: 'succeeded' }];
    }
    if (call.endsWith('/expire')) {
      if (session.status !== 'open') return refuse('Only an open session can be expired.');
      session.status = 'expired';
    }
    const isExpanded = form.get('expand[0]') === 'payment_intent.latest_charge';
    const shown = isExpanded ? { ...intent, latest_charge: charge } : intent.id;
    return [200, { ...session, payment_intent: session.status === 'complete' ? shown : null }];
  }

  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(String(request.url), 'http://localhost');
    const key = String(request.headers.authorization).replace('Bearer ', '');
    const form = new URLSearchParams((await text(request)) || search);
    const attempt = String(request.headers['idempotency-key'] ?? randomUUID());
    const [status, body] = answered.get(attempt) ?? answer(key, `${request.method} ${pathname}`, form);
    answered.set(attempt, [status, body]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function saleAt(url: string): Sale {
    const sale = sales.find(({ session }) => session.url === url);
    if (!sale) throw new Error(`No session is at ${url}.`);
    return sale;
  }

  /** What the customer, and then their bank, does. */
  function pay(url: string, status: Stripe.PaymentIntent.Status = 'succeeded', type = 'card'): Sale {
    const sale = saleAt(url);
    if (sale.session.status === 'expired') throw new Error('The session has expired.');
    Object.assign(sale.session, {
      status: 'complete',
      payment_status: status === 'succeeded' ? 'paid' : 'unpaid',
    });
    sale.intent.status = status;
    sale.charge.payment_method_details = { type };
    return sale;
  }

  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${Object(server.address()).port}`, saleAt, pay, close };
}
