import { Type } from 'typebox';
import { route, type Route } from '../core/http/route';
import { nullable, object } from '../core/schema';

interface SignInOptions {
  allowRegistration: boolean;
  termsUrl: string | undefined;
  providers: { name: string }[];
}

export function brandingRoute({ allowRegistration, termsUrl, providers }: SignInOptions): Route {
  return route({
    method: 'GET',
    path: '/v2/branding',
    summary: 'Read what the pages before sign-in offer',
    access: 'public',
    response: object({
      registration: Type.Boolean(),
      terms_url: nullable(Type.String()),
      providers: Type.Array(object({ name: Type.String() })),
    }),
    handle: async () => ({
      registration: allowRegistration,
      terms_url: termsUrl ?? null,
      providers: providers.map(({ name }) => ({ name })),
    }),
  });
}
