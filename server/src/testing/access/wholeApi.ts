import { switchToken } from '../../switch/testing/phones';
import { startIdentityProvider } from '../identityProvider';
import { startTestServer } from '../testServer';
import { telnyx } from './attempts/carrier';
import { stripe } from './attempts/payments';
import { operatorToken } from './attempts/remotes';

/** A server on which every operation can succeed, with the paths of its OpenAPI document and each as `GET /path`. */
export async function startWholeApi() {
  const server = await startTestServer({
    env: {
      ...(await startIdentityProvider()),
      ...telnyx.env,
      PATCHBAY_STRIPE_URL: stripe.url,
      PATCHBAY_SWITCH_TOKEN: switchToken,
      PATCHBAY_OPERATOR_TOKEN: operatorToken,
    },
  });
  const { paths } = (await server.app.inject('/openapi.json')).json();
  const operations = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((verb) => `${verb.toUpperCase()} ${path}`),
  );
  return { server, paths, operations };
}
