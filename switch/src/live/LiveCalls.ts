import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LiveState, Payer, RoutedCall } from '@patchbay/shared-routing';
import { ifRoom } from '../files';
import type { InternationalMinutes } from './InternationalMinutes';

export interface LiveCall {
  id: string;
  startedAt: number;
  /** The account that placed it, or `trunk`. */
  endpoint: string;
  /** A fax that the switch sends has none. */
  plan?: RoutedCall;
  caller?: Payer;
  /** Whose settings have brought it to where it is, and whom it is with. Disabling one of them ends it. */
  owners: Payer[];
  /** The lines whose phones ring for it, or that have answered. */
  lines: string[];
  /** While it goes through the carrier, with how many of the payer's forwards that takes. */
  onward?: Payer & { forwards: number };
  /** Once someone has answered, and for a number which. */
  taken?: { at: number; number: string };
}

/**
 * The calls in progress, and the paths that they hold. Each change is made at once, between one plan and the next, so no
 * two calls can have the same path. A file for each lets the next agent go on with it.
 */
export class LiveCalls {
  private readonly calls = new Map<string, LiveCall>();
  /** How many of each line's paths, and of each payer's forwards, are held. */
  private readonly held = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly minutes: InternationalMinutes,
  ) {}

  load(): void {
    for (const name of readdirSync(this.folder)) {
      try {
        this.hold(JSON.parse(readFileSync(join(this.folder, name), 'utf8')));
      } catch {
        // Only a power cut leaves half of one, and that has ended the call too.
        rmSync(join(this.folder, name));
      }
    }
  }

  get(id: string): LiveCall | undefined {
    return this.calls.get(id);
  }

  all(): LiveCall[] {
    return [...this.calls.values()];
  }

  /** As one call finds things, with none of them its own. */
  stateFor(callId: string): LiveState {
    const others = (key: string): number =>
      (this.held.get(key) ?? 0) - heldBy(this.calls.get(callId)).filter((own) => own === key).length;
    return {
      calls: (lineId) => others(`path ${lineId}`),
      forwards: (payerId) => others(`forward ${payerId}`),
      internationalSeconds: (customer) => this.minutes.secondsOf(customer),
    };
  }

  /** Adds a call, or replaces what was known of it. A full disk does not stop it. */
  put(call: LiveCall): LiveCall {
    this.release(call.id);
    this.hold(call);
    ifRoom(() => writeFileSync(join(this.folder, call.id), JSON.stringify(call), { mode: 0o600 }));
    return call;
  }

  remove(id: string): void {
    if (!this.calls.has(id)) return;
    this.release(id);
    rmSync(join(this.folder, id), { force: true });
  }

  private hold(call: LiveCall): void {
    this.calls.set(call.id, call);
    this.count(call, 1);
  }

  private release(id: string): void {
    this.count(this.calls.get(id), -1);
    this.calls.delete(id);
  }

  private count(call: LiveCall | undefined, change: 1 | -1): void {
    for (const key of heldBy(call)) {
      const held = (this.held.get(key) ?? 0) + change;
      if (held > 0) this.held.set(key, held);
      else this.held.delete(key);
    }
  }
}

function heldBy({ caller, lines = [], onward }: Partial<LiveCall> = {}): string[] {
  const paths = new Set([...(caller ? [caller.line_id] : []), ...lines].map((lineId) => `path ${lineId}`));
  const forwards = onward
    ? Array<string>(onward.forwards).fill(`forward ${onward.line_id ?? onward.customer_id}`)
    : [];
  return [...paths, ...forwards];
}
