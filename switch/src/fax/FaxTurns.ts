import { Gate } from '../Gate';

/** Shares the converters, so that neither a line nor a reseller can keep another waiting with slow documents. */
export class FaxTurns {
  /** Also keeps a line's faxes in their order. */
  private readonly ofLine = new Gate(1);
  private readonly ofReseller = new Gate(2);
  private readonly ofSwitch = new Gate(8);

  take(fax: { partner_id: string; from: string | null }, work: () => Promise<void>): Promise<void> {
    return this.ofLine.pass(`${fax.partner_id} ${fax.from}`, () =>
      this.ofReseller.pass(fax.partner_id, () => this.ofSwitch.pass('', work)),
    );
  }
}
