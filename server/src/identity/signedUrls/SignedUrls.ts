import type { Actor } from '../../core/http/route';
import { digest } from '../../core/secrets';
import { Signer } from '../../core/Signer';
import type { Sessions } from '../Sessions';

const lifetimeMs = 15 * 60_000;

/**
 * Addresses that open one file without a token, for an audio element or a new tab, which can send none. Each acts
 * as the session that asked for it, so it grants nothing more, and ends when that session does.
 */
export class SignedUrls {
  private readonly signer: Signer;

  constructor(
    private readonly sessions: Sessions,
    secret: string,
  ) {
    this.signer = new Signer(secret, 'signed urls');
  }

  async sign(path: string, { sessionId }: Actor): Promise<{ url: string; expires_at: string }> {
    const url = parse(path);
    const until = new Date(Date.now() + lifetimeMs);
    url.searchParams.set('signature', await this.signer.sign(`${sessionId} ${fingerprint(path)}`, until));
    return { url: url.pathname + url.search, expires_at: until.toISOString() };
  }

  async authenticate(path: string): Promise<Actor | null> {
    const signed = await this.signer.read(parse(path).searchParams.get('signature') ?? '');
    const [sessionId, signedFor] = signed?.split(' ') ?? [];
    return sessionId && signedFor === fingerprint(path) ? this.sessions.actorOf(sessionId) : null;
  }
}

function parse(path: string): URL {
  return new URL(path, 'http://localhost');
}

function fingerprint(path: string): string {
  const { pathname, searchParams } = parse(path);
  searchParams.delete('signature');
  return digest(`${pathname}?${searchParams}`);
}
