import type { Static } from 'typebox';
import type { Database, UserScope } from '../../core/database/Database';
import { invalid, unauthorized } from '../../core/http/Problem';
import { digest } from '../../core/secrets';
import { Signer } from '../../core/Signer';
import { Vault } from '../../core/Vault';
import { vaultPurposes } from '../../core/vaultPurposes';
import { findAccounts, isContested, proveAddress, type Account } from '../accounts';
import type { FirstStep } from '../schemas';
import type { Sessions } from '../Sessions';
import { spendCode, twoStepOf } from './authenticators';

const challengeMs = 5 * 60_000;

interface Challenge {
  email: string;
  remember: boolean;
  fingerprint: string;
}

/** Every way of signing in to an existing account ends here, so that none can skip the second step. */
export class SignInGate {
  readonly vault: Vault;
  private readonly signer: Signer;

  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    secret: string,
  ) {
    this.vault = new Vault(secret, vaultPurposes.twoStep);
    this.signer = new Signer(secret, 'two-step challenges');
  }

  /** For an address that a provider has vouched for. This accepts an invitation, without choosing a password. */
  async enterAt(email: string, remember: boolean): Promise<Static<typeof FirstStep>> {
    const [account, ...others] = await findAccounts(this.database.as(null), email);
    if (!account) throw unauthorized(`No account here signs in as ${email}.`);
    // Whoever registered with the address may be a stranger, who knows that account's password.
    if (account.standing === 'registered' && (await isContested(this.database.as(null), account)))
      throw unauthorized(
        `${email} has more than one account. Follow the link in your invitation, or reset your password.`,
      );
    if (account.standing === 'invited') {
      if (others.length > 0)
        throw unauthorized(`${email} has several invitations. Follow the link in the one that you want.`);
      await this.database.as(scopeOf(account))((tx) => proveAddress(tx, account));
    }
    return this.enter(account, remember);
  }

  /** For someone who has given their password. */
  async enter(account: Account, remember: boolean): Promise<Static<typeof FirstStep>> {
    const scope = scopeOf(account);
    const { enabled } = await this.database.as(scope)((tx) => twoStepOf(tx, account.id));
    if (!enabled) return { access_token: await this.sessions.open(scope, remember) };

    const challenge: Challenge = { email: account.email, remember, fingerprint: fingerprintOf(account) };
    return {
      challenge: await this.signer.sign(JSON.stringify(challenge), new Date(Date.now() + challengeMs)),
    };
  }

  /** Returns the access token. */
  async answer(signed: string, code: string): Promise<string> {
    const challenge: Challenge | null = JSON.parse((await this.signer.read(signed)) ?? 'null');
    const accounts = challenge ? await findAccounts(this.database.as(null), challenge.email) : [];
    const account = accounts.find((candidate) => fingerprintOf(candidate) === challenge?.fingerprint);
    if (!challenge || !account)
      throw invalid({ challenge: 'This sign-in has expired. Go back, and start again.' });

    const scope = scopeOf(account);
    await spendCode(this.database.as(scope), this.vault, scope, code);
    return this.sessions.open(scope, challenge.remember);
  }
}

function scopeOf({ id, partner_id, customer_id }: Account): UserScope {
  return { userId: id, partnerId: partner_id, customerId: customer_id };
}

/** Changes with the password, so that a challenge does not outlive the password that earned it. */
function fingerprintOf({ id, password_hash }: Account): string {
  return digest(`${id} ${password_hash}`);
}
