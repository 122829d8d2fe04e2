/** Counts tries by key. Each allowance fills up again steadily, and one that is full is forgotten. */
export class Allowances {
  /** When each will be full. */
  private readonly fullAt = new Map<string, number>();
  private sweepAt = 0;

  constructor(private readonly now: () => number = Date.now) {}

  /** Uses one of `most` tries, which all come back in `overMs`. False if none is left. */
  take(key: string, most: number, overMs: number): boolean {
    const now = this.now();
    this.sweep(now);
    const fullAt = Math.max(this.fullAt.get(key) ?? 0, now) + overMs / most;
    // Less a millisecond, for what the division has rounded.
    if (fullAt - 1 > now + overMs) return false;
    this.fullAt.set(key, fullAt);
    return true;
  }

  forget(key: string): void {
    this.fullAt.delete(key);
  }

  private sweep(now: number): void {
    if (now < this.sweepAt) return;
    this.sweepAt = now + 10_000;
    for (const [key, fullAt] of this.fullAt) if (fullAt <= now) this.fullAt.delete(key);
  }
}
