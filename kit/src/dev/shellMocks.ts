import type { Identity } from '@patchbay/shared-api';
import { defineMocks, pageOf, staffUser, type Mocks } from '@patchbay/shared-api/mocks';

const asCustomer = { entity: 'customer', entity_id: 'customer-1', last_name: 'Customer' } as const;

function userOf(email: string): Identity {
  const user = { ...staffUser, identity: email, email, read_only: email.startsWith('readonly@') };
  return email.startsWith('customer@') ? { ...user, ...asCustomer } : user;
}

/** What the shell itself asks for. `token` is the caller's, which holds the user and is not signed. */
export function shellMocks(token: string): Mocks {
  return defineMocks({
    'GET /v2/branding': { registration: false, terms_url: null, providers: [], brand: null },
    'POST /auth': ({ body }) => ({
      access_token: `mock.${Buffer.from(JSON.stringify(userOf(body.email))).toString('base64url')}.mock`,
    }),
    'GET /v2/me': (): Identity => JSON.parse(String(Buffer.from(token.split('.')[1] ?? '', 'base64url'))),
    'POST /v2/auth/logout': null,
    'POST /v2/page_views': null,
    'GET /v2/search': { customers: [], devices: [], phone_lines: [], phone_numbers: [] },
    'GET /v2/recent': { data: [] },
    'POST /v2/recent': null,
    'GET /v2/audit_log': pageOf([]),
  });
}
