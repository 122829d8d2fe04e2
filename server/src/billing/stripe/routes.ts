import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { bytes } from '../../core/http/bytes';
import { Problem } from '../../core/http/Problem';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { object, oneOf } from '../../core/schema';
import { invoices } from '../invoices/resource';
import { connectAccount, disconnectAccount } from './account';
import { confirmCheckouts, startCheckout } from './checkout';
import { loadStripe, providers, type Gateways } from './Gateways';
import { reconcile } from './reconcile';

const StripeAccount = object({
  provider: oneOf(providers),
  is_live: Type.Boolean({ description: 'False with a test key, whose payments move no money' }),
  webhook_url: Type.String(),
});

export function stripeRoutes(gateways: Gateways): Route[] {
  const { apiUrl, publicUrl } = gateways.config;
  async function describe(tx: Tx, partnerId: string): Promise<Static<typeof StripeAccount>> {
    const stored = await tx.selectFrom('stripe_accounts').select('is_live').executeTakeFirst();
    return {
      provider: await gateways.provider(tx),
      is_live: stored?.is_live ?? false,
      webhook_url: `${apiUrl ?? publicUrl}/v2/stripe_events/${partnerId}`,
    };
  }
  return [
    route({
      method: 'GET',
      path: '/v2/partner/stripe',
      summary: 'Read whether a Stripe account is connected. Its secrets are never given out',
      access: 'staff',
      permission: 'billing.view',
      response: StripeAccount,
      handle: ({ actor, transact }) => transact((tx) => describe(tx, actor.partnerId)),
    }),
    route({
      method: 'PUT',
      path: '/v2/partner/stripe',
      summary: 'Connect a Stripe account, or change its secrets',
      access: 'staff',
      permission: 'settings.edit',
      peopleOnly: true,
      body: object({
        api_key: Type.String({ pattern: '^[sr]k_(test|live)_\\w+$', maxLength: 255 }),
        webhook_secret: Type.String({ pattern: '^whsec_[\\w+/=]+$', maxLength: 255 }),
      }),
      response: StripeAccount,
      async handle({ body, actor, transact }) {
        await connectAccount(gateways, transact, actor.partnerId, body);
        return transact((tx) => describe(tx, actor.partnerId));
      },
    }),
    route({
      method: 'DELETE',
      path: '/v2/partner/stripe',
      summary: 'Forget the Stripe account. Its payments stay',
      access: 'staff',
      permission: 'settings.edit',
      peopleOnly: true,
      handle: ({ actor, transact }) => disconnectAccount(gateways, transact, actor.partnerId),
    }),
    route({
      method: 'POST',
      path: '/v2/invoices/{invoice_id}/checkout',
      summary: 'Get the address at which what is due can be paid by card or bank debit',
      access: 'member',
      permission: 'billing.edit',
      body: object({}),
      response: object({ url: Type.String() }),
      async handle({ params, actor, aside }) {
        const { id } = await aside((tx) => get(tx, invoices, params.invoice_id));
        return { url: await startCheckout(gateways, gateways.asReseller(actor.partnerId), id) };
      },
    }),
    route({
      method: 'POST',
      path: '/v2/invoices/{invoice_id}/checkout/confirm',
      summary: 'Ask Stripe now whether the invoice was paid',
      access: 'member',
      permission: 'billing.edit',
      body: object({}),
      response: itemOf(invoices),
      async handle({ params, actor, aside, transact }) {
        const { id } = await aside((tx) => get(tx, invoices, params.invoice_id));
        await confirmCheckouts(gateways, gateways.asReseller(actor.partnerId), id);
        return transact((tx) => get(tx, invoices, id));
      },
    }),
    route({
      method: 'POST',
      path: '/v2/stripe_events/{partner_id}',
      summary: "Take an event from the partner's Stripe account",
      access: 'public',
      body: bytes('The event, as it was signed in `Stripe-Signature`'),
      async handle({ params, body, headers }) {
        const transact = gateways.asReseller(params.partner_id);
        const secret = (await gateways.credentials(transact))?.webhook_secret;
        const event =
          secret && (await loadStripe()).readEvent(body, String(headers['stripe-signature']), secret);
        if (!event) throw new Problem(400, "The event's signature is wrong or too old.");
        const gateway = await gateways.of(transact);
        const sessionId = event.intent ? await gateway.sessionOf(event.intent) : event.sessionId;
        if (sessionId) await reconcile(transact, gateway, sessionId);
      },
    }),
  ];
}
