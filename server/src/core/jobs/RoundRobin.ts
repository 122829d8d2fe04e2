import type { Queue } from './queues';

/** One reseller's due jobs of one kind. */
export interface Lane {
  partnerId: string;
  kind: string;
}

/** Decides whose job a queue runs next. Resellers alternate, however many jobs each has, and so do a reseller's kinds. */
export class RoundRobin {
  /** The kinds that each reseller has due. Both are in the order of their next turn. */
  private readonly waiting = new Map<string, Set<string>>();
  /** The reseller of each job that is running. */
  private readonly running: string[] = [];

  constructor(private readonly limits: Pick<Queue, 'concurrency' | 'perReseller'>) {}

  /** A lane that is already waiting keeps its place. */
  add({ partnerId, kind }: Lane): void {
    this.waiting.set(partnerId, (this.waiting.get(partnerId) ?? new Set<string>()).add(kind));
  }

  remove({ partnerId, kind }: Lane): void {
    const kinds = this.waiting.get(partnerId);
    kinds?.delete(kind);
    if (kinds?.size === 0) this.waiting.delete(partnerId);
  }

  /** The next lane that has room. It counts as running until it is released. */
  take(): Lane | undefined {
    if (this.running.length >= this.limits.concurrency) return undefined;
    for (const [partnerId, kinds] of this.waiting) {
      const [kind] = kinds;
      const inHand = this.running.filter((id) => id === partnerId).length;
      if (kind === undefined || inHand >= this.limits.perReseller) continue;

      kinds.delete(kind);
      this.waiting.delete(partnerId);
      this.waiting.set(partnerId, kinds.add(kind));
      this.running.push(partnerId);
      return { partnerId, kind };
    }
    return undefined;
  }

  release({ partnerId }: Lane): void {
    this.running.splice(this.running.indexOf(partnerId), 1);
  }
}
