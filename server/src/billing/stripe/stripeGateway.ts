import Stripe from 'stripe';
import { conflict, Problem } from '../../core/http/Problem';
import { sumOf } from '../money';
import type { Gateway, Reading } from './Gateway';

/** In the other states, such as an inquiry or a dispute that was won, the reseller has the money. */
const withdrawn = ['needs_response', 'under_review', 'lost', 'appeal_needs_response', 'appeal_under_review'];

/** Stripe's words for a bad key quote part of it, so they are not passed on. */
function explain(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  if (error.statusCode === 401 || error.statusCode === 403)
    throw conflict('Stripe refused the API key.', 'api_key');
  if (error.statusCode && [400, 402, 404].includes(error.statusCode))
    throw conflict(`Stripe refused this: ${error.message}`);
  throw new Problem(502, 'Stripe did not answer. Try again in a moment.');
}

export function stripeGateway(apiKey: string, url: string): Gateway {
  const { hostname, port, protocol } = new URL(url);
  const isPlain = protocol === 'http:';
  const stripe = new Stripe(apiKey, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: 15_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  const { sessions } = stripe.checkout;

  async function read(id: string): Promise<Reading> {
    const session = await sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] });
    const sum = { amount: session.amount_total, currency: session.currency?.toUpperCase() };
    if (session.status !== 'complete')
      return { ...sum, status: session.status === 'open' ? 'open' : 'expired' };
    const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
    if (session.payment_status !== 'paid' || !intent) {
      const hasFailed = intent?.status === 'requires_payment_method' || intent?.status === 'canceled';
      return { ...sum, status: hasFailed ? 'failed' : 'pending' };
    }
    const charge = typeof intent.latest_charge === 'object' ? intent.latest_charge : null;
    const disputes = charge?.disputed ? (await stripe.disputes.list({ payment_intent: intent.id })).data : [];
    const held = disputes.filter(({ status }) => withdrawn.includes(status));
    return {
      ...sum,
      status: 'paid',
      payment: {
        intent: intent.id,
        method: charge?.payment_method_details?.type === 'us_bank_account' ? 'bank_debit' : 'card',
        takenBack: (charge?.amount_refunded ?? 0) + sumOf(held),
        isDisputed: held.length > 0,
      },
    };
  }

  return {
    check: async () => void (await sessions.list({ limit: 1 }).catch(explain)),
    async open({ invoiceId, title, amount, currency, email, language, returnUrl }) {
      const price_data = {
        currency: currency.toLowerCase(),
        unit_amount: amount,
        product_data: { name: title },
      };
      const session = await sessions
        .create({
          mode: 'payment',
          allowed_payment_method_types: currency === 'USD' ? ['card', 'us_bank_account'] : ['card'],
          adaptive_pricing: { enabled: false },
          line_items: [{ quantity: 1, price_data }],
          client_reference_id: invoiceId,
          customer_email: email,
          locale: language,
          success_url: `${returnUrl}?checkout=done`,
          cancel_url: returnUrl,
        })
        .catch(explain);
      if (!session.url) throw new Problem(502, 'Stripe did not answer. Try again in a moment.');
      return { id: session.id, url: session.url };
    },
    read: (id) => read(id).catch(explain),
    async expire(id) {
      await sessions.expire(id).catch(async (error: unknown) => {
        if ((await sessions.retrieve(id).catch(explain)).status === 'open') explain(error);
      });
    },
    sessionOf: async (payment_intent) => (await sessions.list({ payment_intent }).catch(explain)).data[0]?.id,
    async refund(payment_intent, amount, idempotencyKey) {
      await stripe.refunds.create({ payment_intent, amount }, { idempotencyKey }).catch(explain);
    },
  };
}

/** What a webhook's event is about. Undefined unless it was signed with this secret in the last five minutes. */
export function readEvent(
  body: Buffer,
  signature: string,
  secret: string,
): { sessionId?: string; intent?: string } | undefined {
  try {
    const { object } = Stripe.webhooks.constructEvent(body, signature, secret).data;
    if ('object' in object && object.object === 'checkout.session') return { sessionId: object.id };
    const intent = 'payment_intent' in object ? object.payment_intent : undefined;
    return typeof intent === 'string' ? { intent } : {};
  } catch {
    return undefined;
  }
}
