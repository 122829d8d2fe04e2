import { EncryptJWT, jwtDecrypt } from 'jose';
import * as oidc from 'openid-client';
import { invalid, Problem, unauthorized } from '../../core/http/Problem';
import { deriveKey } from '../../core/secrets';
import { errorMessage } from '../../core/StartError';
import { isSafe, type Provider } from './providers';

/** What must be remembered while the user is at the provider. The browser keeps it, encrypted, so any server can finish. */
interface Flow {
  provider: string;
  state: string;
  nonce: string;
  verifier: string;
}

const timeLimitSeconds = 10;
const endpoints = ['authorization_endpoint', 'token_endpoint', 'userinfo_endpoint', 'jwks_uri'] as const;

/** The authorization code flow with PKCE, which ends in an e-mail address that the provider vouches for. */
export class OpenIdSignIn {
  private readonly key: Uint8Array;
  private readonly redirectUri: string;

  constructor(
    readonly providers: Provider[],
    secret: string,
    publicUrl: string,
  ) {
    this.key = deriveKey(secret, 'sign-in flows');
    this.redirectUri = `${publicUrl}/pages/auth/login-v2`;
  }

  async start(provider: string): Promise<{ url: string; flow: string }> {
    const flow: Flow = {
      provider,
      state: oidc.randomState(),
      nonce: oidc.randomNonce(),
      verifier: oidc.randomPKCECodeVerifier(),
    };
    const url = oidc.buildAuthorizationUrl(await this.discover(provider), {
      redirect_uri: this.redirectUri,
      scope: 'openid email',
      state: flow.state,
      nonce: flow.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(flow.verifier),
      code_challenge_method: 'S256',
    });
    const sealed = new EncryptJWT({ ...flow })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .setExpirationTime('10m');
    return { url: url.href, flow: await sealed.encrypt(this.key) };
  }

  /** `answer` is the query string with which the provider sent the user back. */
  async finish(sealedFlow: string, answer: string): Promise<string> {
    const { payload: flow } = await jwtDecrypt<Flow>(sealedFlow, this.key).catch(() => {
      throw invalid({ flow: 'This sign-in took too long, or was not started here. Try again.' });
    });
    const config = await this.discover(flow.provider);
    const { email, email_verified } = await this.claims(config, flow, answer).catch((error: unknown) => {
      const reason = error instanceof oidc.AuthorizationResponseError ? error.error : errorMessage(error);
      throw unauthorized(`${flow.provider} did not confirm this sign-in (${reason}). Try again.`);
    });

    // Some providers let anyone claim any address until they have checked it.
    if (typeof email !== 'string' || email_verified !== true) {
      throw unauthorized(
        `${flow.provider} has not verified your e-mail address. Sign in with your password.`,
      );
    }
    return email;
  }

  private async claims(
    config: oidc.Configuration,
    flow: Flow,
    answer: string,
  ): Promise<Record<string, unknown>> {
    const callback = Object.assign(new URL(this.redirectUri), { search: answer });
    const checks = { pkceCodeVerifier: flow.verifier, expectedState: flow.state, expectedNonce: flow.nonce };
    const tokens = await oidc.authorizationCodeGrant(config, callback, checks);
    const claims = tokens.claims();
    // A provider may keep the address out of the ID token.
    return claims && !('email' in claims)
      ? oidc.fetchUserInfo(config, tokens.access_token, claims.sub)
      : { ...claims };
  }

  private async discover(name: string): Promise<oidc.Configuration> {
    const provider = this.providers.find((candidate) => candidate.name === name);
    if (!provider) throw invalid({ provider: 'No such provider is configured.' });

    const issuer = new URL(provider.issuer);
    const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
    const config = await oidc
      .discovery(issuer, provider.client_id, provider.client_secret, undefined, {
        execute,
        timeout: timeLimitSeconds,
      })
      .catch((error: unknown) => {
        throw new Problem(
          503,
          `${name} cannot be reached (${errorMessage(error)}). Sign in with your password.`,
        );
      });

    // Allowing plain http for an issuer on this machine allows it for every address that the issuer names.
    const metadata = config.serverMetadata();
    const unsafe = endpoints.find((key) => metadata[key] !== undefined && !isSafe(metadata[key]));
    if (unsafe)
      throw new Problem(
        503,
        `The ${unsafe} of ${name} is not an https:// address. Sign in with your password.`,
      );
    return config;
  }
}
