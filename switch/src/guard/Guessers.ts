import { Allowances } from './Allowances';

const wrongPasswords = { most: 30, overMs: 5 * 60_000 };
const blockMs = 30_000;
/** After each block, so that forged guesses cannot keep an office out of an address that is new to it. */
const openMs = 10_000;
const trustMs = 30 * 24 * 3_600_000;
/** Asterisk goes through the list for each request. */
const mostBlocked = 1000;

/**
 * Which addresses to turn away for guessing passwords. A block also refuses 911, and anyone can forge a packet's source,
 * so an address from which a phone has signed in is never blocked, and any other only briefly.
 */
export class Guessers {
  private readonly failures: Allowances;
  private readonly blockedUntil = new Map<string, number>();

  constructor(
    /** When each address last signed in. */
    private readonly trusted: Map<string, number>,
    private readonly now: () => number = Date.now,
  ) {
    this.failures = new Allowances(now);
  }

  succeeded(address: string): void {
    this.trusted.set(address, this.now());
    this.blockedUntil.delete(address);
  }

  failed(address: string): void {
    if (this.isTrusted(address) || this.failures.take(address, wrongPasswords.most, wrongPasswords.overMs))
      return;
    if (!this.blockedUntil.has(address) && this.blockedUntil.size < mostBlocked)
      this.blockedUntil.set(address, this.now() + blockMs);
  }

  blocked(): string[] {
    const now = this.now();
    for (const [address, until] of this.blockedUntil)
      if (until + openMs <= now) this.blockedUntil.delete(address);
    return [...this.blockedUntil].flatMap(([address, until]) => (until > now ? address : []));
  }

  /** To be kept for the next agent. */
  trust(): [string, number][] {
    for (const address of this.trusted.keys()) if (!this.isTrusted(address)) this.trusted.delete(address);
    return [...this.trusted];
  }

  private isTrusted(address: string): boolean {
    return (this.trusted.get(address) ?? -Infinity) > this.now() - trustMs;
  }
}
