import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LiveState, Origin, Payer, Plan } from '@patchbay/shared-routing';
import { ifRoom } from '../files';
import type { EmergencyCalls } from './EmergencyCalls';
import type { InternationalMinutes } from './InternationalMinutes';
import { MultiMap } from './MultiMap';

/**
 * One channel's part in a call. Whoever answers gets an entry of their own, so what each holds stays true through
 * transfers, parking and pickup.
 */
export interface LiveCall {
  id: string;
  /** The same as `id`, until a transfer hands the call to another channel. */
  channelId: string;
  /** The call in whose log its legs are told. */
  storyId: string;
  startedAt: number;
  /** The account that placed it, or `trunk`. */
  endpoint: string;
  /** Whose settings have brought it to where it is. Disabling one of them ends it. */
  owners: Payer[];

  /** The line that placed it. */
  caller?: Payer;
  /** The line that answered on this channel. */
  answerer?: Payer;
  /** The number that answered on this channel, with how many of the payer's forwards that takes. */
  carried?: Payer & { number: string; answeredAt: number; forwards: number };
  /** For which call it answered, and during which of that call's plans. */
  answeredFor?: { id: string; plans: number };

  /** While it follows a plan. */
  run?: Run;
  /** The lines whose phones ring for it, and since when. */
  lines: string[];
  ringingSince?: number;
  /** While numbers ring for it. */
  onward?: Payer & { forwards: number };
  waiting?: Waiting;
  /** Its phone has started a recording by key. */
  isRecordedOnDemand?: boolean;
}

export interface Waiting {
  queueId: string;
  /** The leg that tells of it, and its call. */
  legId: string;
  storyId: string;
  since: number;
  announcedAt: number;
}

export interface Run {
  plan: Plan;
  origin: Origin;
  dialed: string;
  /** How many plans have come before this one, and how many of those since a person last had the call. */
  plans: number;
  hops: number;
  isAnswered?: boolean;
  /** Someone has spoken with the caller, whatever happens from now on. */
  wasConnected?: boolean;
  /** The line to ring back if the call does not get through. */
  transferrer?: string;
}

/**
 * The calls in progress, and the paths that they hold. Each change is made at once, between one plan and the next, so no
 * two calls can have the same path. A file for each lets the next agent go on with it.
 */
export class LiveCalls {
  private readonly calls = new Map<string, LiveCall>();
  private readonly byChannel = new MultiMap<LiveCall>(({ channelId }) => channelId);
  private readonly byQueue = new MultiMap<LiveCall>(({ waiting }) => waiting?.queueId);
  /** How many of each line's paths, and of each payer's forwards, are held. */
  private readonly held = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly minutes: InternationalMinutes,
    private readonly emergencies: Pick<EmergencyCalls, 'last'>,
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

  onChannel(channelId: string): LiveCall[] {
    return this.byChannel.get(channelId);
  }

  /** 1 for the caller who is next. */
  placeOf({ id, waiting: own }: LiveCall): number {
    if (!own) return 1;
    const isAhead = ({ id: otherId, waiting = own }: LiveCall): boolean =>
      (waiting.since - own.since || otherId.localeCompare(id)) < 0;
    return this.byQueue.get(own.queueId).filter(isAhead).length + 1;
  }

  /** As one call finds things, without what it is ringing itself. */
  stateFor(callId: string): LiveState {
    const others = (key: string): number => {
      const { lines, onward } = this.calls.get(callId) ?? {};
      return (this.held.get(key) ?? 0) - heldBy({ lines, onward }).filter((own) => own === key).length;
    };
    return {
      calls: (lineId) => others(`path ${lineId}`),
      forwards: (payerId) => others(`forward ${payerId}`),
      internationalSeconds: (customer) => this.minutes.secondsOf(customer),
      ringing: (customerId) =>
        this.all()
          .filter(({ owners }) => owners.at(-1)?.customer_id === customerId)
          .sort((a, b) => (a.ringingSince ?? 0) - (b.ringingSince ?? 0))
          .flatMap(({ lines }) => lines),
      emergencyCall: (number) => this.emergencies.last(number),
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
    this.byChannel.add(call);
    this.byQueue.add(call);
    this.count(call, 1);
  }

  private release(id: string): void {
    const call = this.calls.get(id);
    if (!call) return;
    this.byChannel.remove(call);
    this.byQueue.remove(call);
    this.count(call, -1);
    this.calls.delete(id);
  }

  private count(call: LiveCall, change: 1 | -1): void {
    for (const key of heldBy(call)) {
      const held = (this.held.get(key) ?? 0) + change;
      if (held > 0) this.held.set(key, held);
      else this.held.delete(key);
    }
  }
}

function heldBy({ caller, answerer, carried, lines = [], onward }: Partial<LiveCall> = {}): string[] {
  const own = (caller ?? answerer)?.line_id;
  const forwards = [carried, onward].flatMap((leg) =>
    leg ? Array<string>(leg.forwards).fill(`forward ${leg.line_id ?? leg.customer_id}`) : [],
  );
  return [...[...(own ? [own] : []), ...lines].map((lineId) => `path ${lineId}`), ...forwards];
}
