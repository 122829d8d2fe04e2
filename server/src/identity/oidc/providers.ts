import { Type, type Static } from 'typebox';
import { matcher } from '../../core/http/validation';
import { isLoopback } from '../../core/loopback';
import { object, text } from '../../core/schema';
import { StartError } from '../../core/StartError';

const Provider = object({
  name: text(40),
  issuer: text(500),
  client_id: text(500),
  client_secret: text(500),
});
export type Provider = Static<typeof Provider>;

const isProviderList = matcher<Provider[]>(Type.Array(Provider));

/** Reads PATCHBAY_OIDC_PROVIDERS. Its errors never quote it, since it holds secrets. */
export function readProviders(setting: string | undefined): Provider[] {
  const providers = parseOrNull(setting || '[]');
  if (!isProviderList(providers) || new Set(providers.map(({ name }) => name)).size < providers.length) {
    throw new StartError(
      'PATCHBAY_OIDC_PROVIDERS must be a JSON array of {name, issuer, client_id, client_secret}, with different names.',
    );
  }
  const unsafe = providers.find(({ issuer }) => !isSafe(issuer));
  if (unsafe)
    throw new StartError(
      `PATCHBAY_OIDC_PROVIDERS: the issuer of "${unsafe.name}" must be an https:// address.`,
    );
  return providers;
}

/** Whether secrets and tokens can go to this address without others reading them. */
export function isSafe(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

function parseOrNull(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
