import type { RoutedCall } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { ifRoom, mediaFile } from '../files';
import type { LiveCall } from '../live/LiveCalls';
import { packDetails, type Details, type Result, type Standing } from '../outbox/eventsOf';
import type { SwitchEvent } from '../outbox/journalLines';
import { messageName, noteMessage } from '../outbox/media';

/** For PB_STEP, once nothing is left to do but hang up. */
export const lastStep = 'end';

/** A call whose plan is being run. */
export class Call {
  readonly id: string;

  constructor(
    readonly agent: Agent,
    readonly channel: Channel,
    readonly plan: RoutedCall,
    private state: LiveCall,
  ) {
    this.id = state.id;
  }

  get live(): LiveCall {
    return this.state;
  }

  /** It takes effect with `hold`. */
  change(changes: Partial<LiveCall>): void {
    this.state = { ...this.state, ...changes };
  }

  /** Takes the paths that it now needs, and frees the rest. */
  hold(changes: Partial<LiveCall> = {}): void {
    this.state = this.agent.calls.put({ ...this.state, ...changes });
  }

  /** Says what to report if the call ends from now on. Asterisk keeps it, so it holds even if the agent dies. */
  stand(standing: Standing, details?: Details): void {
    this.channel.set({ PB_RESULT: standing, ...(details && { PB_DETAILS: packDetails(details) }) });
  }

  report(event: SwitchEvent): void {
    ifRoom(() => this.agent.journal.note(event));
  }

  async refuse(result: Result, sip_code: number): Promise<void> {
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
    const { from, from_name } = this.plan.call;
    const file = mediaFile(this.agent.settings, messageName(this.id, extension));
    ifRoom(() => noteMessage(file, { line_id: line_id ?? '', from, from_name: from_name.slice(0, 40) }));
    return file;
  }
}
