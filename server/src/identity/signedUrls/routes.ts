import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { object, timestamp } from '../../core/schema';
import type { SignedUrls } from './SignedUrls';

export function signedUrlRoute(signedUrls: SignedUrls): Route {
  return route({
    method: 'POST',
    path: '/v2/links',
    summary: 'Make an address that opens one file or export without a token, for 15 minutes',
    access: 'member',
    permission: 'service.view',
    whileViewing: true,
    body: object({
      path: Type.String({
        pattern: '^/v2/',
        maxLength: 4000,
        description: 'With its query, as in `/v2/customers?format=csv`',
      }),
    }),
    response: object({
      url: Type.String({ description: "Relative to the API's origin" }),
      expires_at: timestamp(),
    }),
    status: 201,
    handle: ({ body, actor }) => signedUrls.sign(body.path, actor),
  });
}
