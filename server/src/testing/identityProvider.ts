import { afterAll } from '@jest/globals';
import { OAuth2Server } from 'oauth2-mock-server';
import type { Client } from './client';

const provider = new OAuth2Server();
let claims: object = {};

/** A local OpenID Connect provider for one test file. Returns the setting that offers it as "Acme ID". */
export async function startIdentityProvider() {
  await provider.issuer.keys.generate('RS256');
  await provider.start(0, '127.0.0.1');
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  provider.service.on('beforeTokenSigning', (token) => Object.assign(token.payload, claims));
  afterAll(() => provider.stop());

  const entry = { name: 'Acme ID', issuer: provider.issuer.url, client_id: 'portal', client_secret: 'hush' };
  return { PATCHBAY_OIDC_PROVIDERS: JSON.stringify([entry]) };
}

/** Goes to the provider and back as someone with these claims. Returns the body that finishes the sign-in. */
export async function visitProvider(client: Client, who: object) {
  claims = who;
  const { url, flow } = await client.post('/v2/auth/oidc/start', { provider: 'Acme ID' });
  const back = await fetch(url, { redirect: 'manual' });
  return { flow, answer: new URL(back.headers.get('location') ?? '').search };
}
