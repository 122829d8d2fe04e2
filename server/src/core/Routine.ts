import { setTimeout as sleep } from 'node:timers/promises';

interface Plan {
  work(): Promise<void>;
  /** Asked after each round. */
  pauseMs(): number;
  /** A round that fails is followed by the next, as any other is. */
  onError(error: unknown): void;
}

/** Work that a server does in the background, round after round, from `start` until `stop`. */
export class Routine {
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;

  constructor(private readonly plan: Plan) {}

  get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  start(): void {
    this.running = this.run();
  }

  /** Lets the round in hand finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.plan.work().catch(this.plan.onError);
      await sleep(this.plan.pauseMs(), undefined, { signal }).catch(() => undefined);
    }
  }
}
