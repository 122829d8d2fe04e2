import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { partnerOfFax, recordFaxOutcome } from '../messages/intake';
import type { Command } from '../switch/schemas';

export const faxCallMs = 3000;

/** Every fax machine answers, except at a number that ends like this. */
export const busyEnding = '0199';

export function outcomeAt(number: string): { delivered: boolean; reason?: string } {
  return number.endsWith(busyEnding)
    ? { delivered: false, reason: 'The number was busy.' }
    : { delivered: true };
}

/** The simulated switch's part in sending faxes. */
export class SimulatedFaxes {
  private calls: { faxId: string; to: string; endsAt: number }[] = [];

  /** Dials the faxes among `commands`, and reports on the calls that have ended. `tx` has no scope. */
  async tick(tx: Tx, commands: Command[], now: number): Promise<void> {
    for (const command of commands.filter((one) => one.type === 'send_fax')) {
      this.calls.push({ faxId: command.id, to: command.to, endsAt: now + faxCallMs });
    }
    for (const { faxId, to } of this.calls.filter(({ endsAt }) => endsAt <= now)) {
      const partnerId = await partnerOfFax(tx, faxId);
      if (partnerId) await asPartner(tx, partnerId, () => recordFaxOutcome(tx, { faxId, ...outcomeAt(to) }));
    }
    this.calls = this.calls.filter(({ endsAt }) => endsAt > now);
  }
}
