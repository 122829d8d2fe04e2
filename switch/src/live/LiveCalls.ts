import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LiveState, Payer, RoutedCall } from '@patchbay/shared-routing';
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
  /** While it goes through the carrier. */
  onward?: Payer & { isForward: boolean };
  /** Once someone has answered, and for a number which. */
  taken?: { at: number; number: string };
}

/**
 * The calls in progress, and the paths that they hold. Each change is made at once, between one plan and the next, so no
 * two calls can have the same path. A file for each lets the next agent go on with it.
 */
export class LiveCalls {
  private readonly calls = new Map<string, LiveCall>();
  /** The ids of the calls that hold each thing. */
  private readonly holders = new Map<string, Set<string>>();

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
    const others = (key: string): number => {
      const holders = this.holders.get(key);
      return holders ? holders.size - Number(holders.has(callId)) : 0;
    };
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
    try {
      writeFileSync(join(this.folder, call.id), JSON.stringify(call), { mode: 0o600 });
    } catch (error) {
      if (Object(error).code !== 'ENOSPC') throw error;
    }
    return call;
  }

  remove(id: string): void {
    if (!this.calls.has(id)) return;
    this.release(id);
    rmSync(join(this.folder, id), { force: true });
  }

  private hold(call: LiveCall): void {
    this.calls.set(call.id, call);
    for (const key of heldBy(call))
      this.holders.set(key, (this.holders.get(key) ?? new Set<string>()).add(call.id));
  }

  private release(id: string): void {
    const call = this.calls.get(id);
    this.calls.delete(id);
    for (const key of call ? heldBy(call) : []) {
      this.holders.get(key)?.delete(id);
      if (this.holders.get(key)?.size === 0) this.holders.delete(key);
    }
  }
}

function heldBy({ caller, lines, onward }: LiveCall): string[] {
  const paths = [...(caller ? [caller.line_id] : []), ...lines].map((lineId) => `path ${lineId}`);
  return onward?.isForward ? [...paths, `forward ${onward.line_id ?? onward.customer_id}`] : paths;
}
