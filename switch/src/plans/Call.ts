import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { word } from '../asterisk/safe';
import { packDetails, type Details, type Standing } from '../outbox/eventsOf';
import type { AnswerOf } from '../Portal';

export type Plan = AnswerOf<'route'>;
export type Step<Type = string> = Extract<Plan['steps'][number], { type: Type }>;

/** A call whose plan is being run. */
export class Call {
  readonly id: string;
  private details: Details = {};

  constructor(
    readonly agent: Agent,
    readonly channel: Channel,
    readonly plan: Plan,
  ) {
    this.id = word(channel.fact('uniqueid'));
  }

  /** Says what to report if the call ends from now on. Asterisk keeps it, so it holds even if the agent dies. */
  async stand(standing: Standing, more: Details = {}): Promise<void> {
    this.details = { ...this.details, ...more };
    await this.channel.set({ PB_DETAILS: this.packed(), PB_RESULT: standing });
  }

  packed(more: Details = {}): string {
    return packDetails({ ...this.details, ...more });
  }

  /** What the portal needs to file a voicemail or a fax from this caller. */
  message(line_id: string | null, extension: 'wav' | 'tif'): NonNullable<Details['voicemail']> {
    const { from, from_name } = this.plan.call;
    return {
      line_id: line_id ?? '',
      media_id: `message-${this.id}.${extension}`,
      from,
      from_name: from_name.slice(0, 40),
    };
  }
}
