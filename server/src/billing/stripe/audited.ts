import { audited } from '../../audit/audited';

export const stripeRecords = [
  audited('stripe_accounts', {
    kind: 'Stripe account',
    noun: 'the Stripe account',
    fields: { api_key: 'API key', webhook_secret: 'Webhook signing secret', is_live: 'Live mode' },
  }),
];
