import type { Manager } from '../asterisk/Manager';

/** Which line last called 911 as each number. The dialplan keeps that, since such a call needs no agent. */
export class EmergencyCalls {
  private readonly byNumber = new Map<string, { line_id: string; at: number }>();

  constructor(private readonly manager: Manager) {
    manager.on(
      'event',
      ({ UserEvent, Number: number = '', By = '' }) => UserEvent === 'Emergency' && this.note(number, By),
    );
  }

  last(number: string): { line_id: string; at: number } | undefined {
    return this.byNumber.get(number);
  }

  /** Learns of those that were made while the agent was away. */
  async catchUp(): Promise<void> {
    for (const [number, by] of await this.manager.readFamily('emergency')) this.note(number, by);
  }

  private note(number: string, by: string): void {
    const [line_id = '', seconds] = by.split('|');
    this.byNumber.set(number, { line_id, at: Number(seconds) * 1000 });
  }
}
