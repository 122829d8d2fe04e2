import { KeyedSemaphore } from '../KeyedSemaphore';

/** Shares the converters, so that neither a line nor a reseller can keep another waiting with slow documents. */
export class FaxLimiter {
  /** Also keeps a line's faxes in their order. */
  private readonly ofLine = new KeyedSemaphore(1);
  private readonly ofReseller = new KeyedSemaphore(2);
  private readonly ofSwitch = new KeyedSemaphore(8);

  take(fax: { partner_id: string; from: string | null }, work: () => Promise<void>): Promise<void> {
    return this.ofLine.run(`${fax.partner_id} ${fax.from}`, () =>
      this.ofReseller.run(fax.partner_id, () => this.ofSwitch.run('', work)),
    );
  }
}
