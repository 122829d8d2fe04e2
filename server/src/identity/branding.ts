import { partnerLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { nullable, object } from '../core/schema';
import { isInstallationHost, type Addresses } from './partner/hosts';
import { logoUrl } from './partner/logo';
import { LogoUrl } from './partner/schemas';

interface SignInOptions extends Addresses {
  allowRegistration: boolean;
  termsUrl: string | undefined;
  providers: { name: string }[];
}

const Brand = object({
  name: Type.String(),
  initials: Type.String(),
  color: nullable(Type.String()),
  logo_url: LogoUrl,
  support_email: nullable(Type.String()),
});
type Brand = Static<typeof Brand>;

export function brandingRoute({ allowRegistration, termsUrl, providers, ...own }: SignInOptions): Route {
  return route({
    method: 'GET',
    path: '/v2/branding',
    summary: 'Read what the pages before sign-in offer, and whose brand they bear',
    access: 'public',
    query: object({
      host: Type.Optional(
        Type.String({
          maxLength: partnerLimits.host,
          description: "The page's host, which may not be the API's",
        }),
      ),
    }),
    response: object({
      registration: Type.Boolean(),
      terms_url: nullable(Type.String()),
      providers: Type.Array(object({ name: Type.String() })),
      brand: nullable(Brand),
    }),
    handle: async ({ query, transact }) => {
      const host = query.host?.toLowerCase();
      // Checked here too, since the operator may move the installation to a host that was claimed before.
      const brand = host && !isInstallationHost(host, own) ? await transact((tx) => brandOf(tx, host)) : null;
      return {
        // A reseller's host recruits no rivals, and providers send users back only to the installation's.
        registration: allowRegistration && !brand,
        terms_url: termsUrl ?? null,
        providers: brand ? [] : providers.map(({ name }) => ({ name })),
        brand,
      };
    },
  });
}

async function brandOf(tx: Tx, host: string): Promise<Brand | null> {
  type Found = Omit<Brand, 'logo_url'> & { logo_id: string | null };
  const { rows } = await sql<Found>`select * from brand_for_host(${host})`.execute(tx);
  if (!rows[0]) return null;
  const { logo_id, ...brand } = rows[0];
  return { ...brand, logo_url: logoUrl(logo_id) };
}
