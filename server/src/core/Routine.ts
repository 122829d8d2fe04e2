import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Work that a server does in the background, round after round, from `start` until `stop`. */
export abstract class Routine {
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;

  /** A round that fails is logged as `failure`, and followed by the next as any other is. */
  protected constructor(
    protected readonly log: Logger,
    private readonly failure: string,
  ) {}

  start(): void {
    this.running = this.repeat();
  }

  /** Lets the round in hand finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  protected abstract round(): Promise<void>;

  /** Asked after each round. */
  protected abstract pauseMs(): number;

  protected get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  protected async repeat(): Promise<void> {
    while (!this.isStopping) {
      await this.round().catch(this.report);
      await sleep(this.pauseMs(), undefined, { signal: this.stopping.signal }).catch(() => undefined);
    }
  }

  protected readonly report = (error: unknown): void => this.log.error({ err: error }, this.failure);
}
