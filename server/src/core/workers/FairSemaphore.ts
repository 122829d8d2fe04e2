import { Problem } from '../http/Problem';
import type { Queue } from '../jobs/queues';
import { RoundRobin, type Lane } from '../jobs/RoundRobin';
import { interrupted } from './WorkerProcess';

/** Each holds its file in memory meanwhile. */
const mostWaiting = 50;

/** For whom a task is done. Without a user, it is for a job or the switch. */
export interface Requester {
  partnerId: string;
  userId?: string;
}

/** Shares a pool's places. Resellers alternate, and so do a reseller's users. */
export class FairSemaphore {
  private readonly order: RoundRobin;
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(limits: Pick<Queue, 'concurrency' | 'perReseller'>) {
    this.order = new RoundRobin(limits);
  }

  /** Waits for a place, and returns the function that gives it back. */
  async acquire({ partnerId, userId = '' }: Requester, signal: AbortSignal): Promise<() => void> {
    if (signal.aborted) throw interrupted();
    const lane = { partnerId, kind: userId };
    const waiters = this.waiting.get(keyOf(lane)) ?? new Set();
    if (waiters.size >= mostWaiting) throw tooMany();

    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.dismiss(lane, admit);
        reject(interrupted());
      };
      const admit = (): void => {
        signal.removeEventListener('abort', leave);
        resolve();
      };
      signal.addEventListener('abort', leave, { once: true });
      this.waiting.set(keyOf(lane), waiters.add(admit));
      this.order.add(lane);
      this.admitNext();
    });
    return () => {
      this.order.release(lane);
      this.admitNext();
    };
  }

  private admitNext(): void {
    const lane = this.order.take();
    const [admit] = (lane && this.waiting.get(keyOf(lane))) ?? [];
    if (!lane || !admit) return;
    this.dismiss(lane, admit);
    admit();
  }

  private dismiss(lane: Lane, waiter: () => void): void {
    const waiters = this.waiting.get(keyOf(lane));
    waiters?.delete(waiter);
    if (waiters?.size) return;
    this.waiting.delete(keyOf(lane));
    this.order.remove(lane);
  }
}

function keyOf({ partnerId, kind }: Lane): string {
  return `${partnerId} ${kind}`;
}

function tooMany(): Problem {
  const detail = 'Too many of your files are waiting to be read. Try again in a moment.';
  return new Problem(429, detail, undefined, { 'retry-after': '10' });
}
