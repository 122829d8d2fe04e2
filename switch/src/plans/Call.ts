import type { Language, Plan, RoutingLine, World } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { ifRoom, mediaFile } from '../files';
import type { LiveCall, Run } from '../live/LiveCalls';
import { stillRecorded } from '../live/ownRecording';
import { packDetails, type Details, type Result, type Standing } from '../outbox/eventsOf';
import type { SwitchEvent } from '../outbox/journalLines';
import { messageName, noteMedia } from '../outbox/media';
import { languageOf, promptIn, type Prompt } from './prompts';

/** For PB_STEP, once nothing is left to do but hang up. */
export const lastStep = 'end';

/** The step to go on with, or that the dialplan has the call and will ask again, or that nothing is left to do. */
export type Next = number | 'planned anew' | 'handed over' | undefined;

export function worldFor({ routing, calls }: Agent, callId: string): World {
  return { directory: routing.directory, live: calls.stateFor(callId), at: Date.now() };
}

/** A call whose plan is being run. */
export class Call {
  readonly id: string;
  private unheld: Partial<LiveCall> = {};

  constructor(
    readonly agent: Agent,
    readonly channel: Channel,
    private readonly first: LiveCall & { run: Run },
  ) {
    this.id = first.id;
  }

  /** A transfer can change it between one command and the next. */
  get live(): LiveCall {
    return { ...(this.agent.calls.get(this.id) ?? this.first), ...this.unheld };
  }

  get run(): Run {
    return this.live.run ?? this.first.run;
  }

  get plan(): Plan {
    return this.run.plan;
  }

  get world(): World {
    return worldFor(this.agent, this.id);
  }

  /** The line whose phone is on this channel. */
  get line(): RoutingLine | undefined {
    const { caller, answerer } = this.live;
    return this.agent.routing.snapshot.line((caller ?? answerer)?.line_id ?? '');
  }

  /** That of the customer whose step it has come to. */
  get language(): Language {
    const { owners, caller } = this.live;
    return languageOf(this.agent, (owners.at(-1) ?? caller)?.customer_id);
  }

  /** What Asterisk calls that language. */
  get voice(): string {
    const { voices } = this.agent.program;
    return voices[this.language] ?? voices.en;
  }

  prompt(name: Prompt): string {
    return promptIn(this.agent, this.language, name);
  }

  /** It takes effect with `hold`. */
  change(changes: Partial<LiveCall>): void {
    this.unheld = { ...this.unheld, ...changes };
  }

  /** Takes the paths that it now needs, and frees the rest. */
  hold(changes: Partial<LiveCall> = {}): void {
    this.agent.calls.put({ ...this.live, ...changes });
    this.unheld = {};
  }

  follow(plan: Plan, changes: Partial<Run> = {}): 'planned anew' {
    const { run } = this;
    this.hold({
      run: {
        ...run,
        plan: stillRecorded(this.live, plan),
        plans: run.plans + 1,
        hops: run.hops + 1,
        ...changes,
      },
    });
    return 'planned anew';
  }

  /** For a menu or a queue, which has the call from now on. */
  async answer(): Promise<void> {
    this.hold({ run: { ...this.run, isAnswered: true, transferrer: undefined } });
    await this.channel.run('Answer', 500);
  }

  /** Says what to report if the call ends from now on. Asterisk keeps it, so it holds even if the agent dies. */
  stand(standing: Standing, details?: Details): void {
    const isSettled = this.run.wasConnected && standing !== 'voicemail';
    this.channel.set({
      PB_RESULT: isSettled ? 'connected' : standing,
      ...(details && { PB_DETAILS: packDetails(details) }),
    });
  }

  report(event: SwitchEvent): void {
    ifRoom(() => this.agent.journal.note(event));
  }

  /** A call that has been answered can only be hung up on. */
  async refuse(result: Result, sip_code: number): Promise<void> {
    if (this.run.isAnswered) return this.stand('hangup');
    this.stand(result, { sip_code });
    await this.finishWith('PJSIPHangup', sip_code);
  }

  /** Runs an application that a new agent must not run again. */
  async finishWith(application: string, ...args: (string | number)[]): Promise<void> {
    this.channel.set({ PB_STEP: lastStep });
    await this.channel.run(application, ...args);
  }

  /** Returns the file for a voicemail or a fax from this caller. */
  expectMessage(line_id: string | null, extension: 'wav' | 'tif'): string {
    const { number: from, name } = this.run.origin.caller;
    const file = mediaFile(this.agent.settings, messageName(this.id, extension));
    ifRoom(() => noteMedia(file, { line_id: line_id ?? '', from, from_name: name.slice(0, 40) }));
    return file;
  }
}
