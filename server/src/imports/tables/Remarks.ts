import type { Findings } from '../Findings';
import type { Difference } from '../schemas';
import type { Tools, Values, Vaults } from './Importer';

const notApplied = 'This differs from what is here, which stays as it is unless you ask for an update.';

/** What the writing of one batch has to say. It is held back, since a batch that is refused is tried again in halves. */
export class Remarks<Item> {
  private readonly notices: [Item, string][] = [];
  private readonly shown: [Item, Record<string, string>][] = [];
  private readonly differences = new Map<Item, Omit<Difference, 'row'>[]>();

  constructor(private readonly isUpdating: boolean) {}

  tools(vaults: Vaults): Tools<Item> {
    return {
      ...vaults,
      note: (item, notice) => this.notices.push([item, notice]),
      show: (item, values) => this.shown.push([item, values]),
      shouldUpdate: (item, given, stored) => this.compare(item, given, stored) && this.isUpdating,
    };
  }

  reportTo(findings: Findings, rowOf: (item: Item) => number): void {
    for (const [item, notice] of this.notices) findings.note(notice, rowOf(item));
    for (const [item, values] of this.shown) findings.amend(rowOf(item), values);
    for (const [item, differences] of this.differences) {
      const row = rowOf(item);
      findings.differ(differences.map((difference) => ({ row, ...difference })));
      findings.mark(row, this.isUpdating ? 'updated' : 'differs');
      if (!this.isUpdating) findings.note(notApplied, row);
    }
  }

  private compare(item: Item, given: Values, stored: Values): boolean {
    const found = Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => ({ field, stored: String(stored[field] ?? ''), given: String(value ?? '') }))
      .filter((difference) => difference.stored !== difference.given);
    if (found.length > 0) this.differences.set(item, [...(this.differences.get(item) ?? []), ...found]);
    return found.length > 0;
  }
}
