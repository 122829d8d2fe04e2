import { createHash } from 'node:crypto';

/** Chance that comes out the same on every run with the same seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    const bits = createHash('sha256').update(`${this.seed} ${this.throws++}`).digest().readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, Math.max(0, items.length - 1))];
    if (item === undefined) throw new Error('There is nothing left to pick from.');
    return item;
  }

  /** Picks from pairs of a weight and an item. */
  weighted<const Item>(choices: readonly (readonly [number, Item])[]): Item {
    return this.pick(choices.flatMap(([weight, item]) => Array.from({ length: weight }, () => item)));
  }
}
