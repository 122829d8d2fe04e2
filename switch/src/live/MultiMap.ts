/** Items by a key that several can share. A list that it has given out does not change afterwards. */
export class MultiMap<Item> {
  private readonly items = new Map<string, Item[]>();

  /** An item without a key is left out. */
  constructor(private readonly keyOf: (item: Item) => string | undefined) {}

  get(key: string): Item[] {
    return this.items.get(key) ?? [];
  }

  add(item: Item): void {
    const key = this.keyOf(item);
    if (key !== undefined) this.items.set(key, [...this.get(key), item]);
  }

  remove(item: Item): void {
    const key = this.keyOf(item);
    if (key === undefined) return;
    const others = this.get(key).filter((other) => other !== item);
    if (others.length > 0) this.items.set(key, others);
    else this.items.delete(key);
  }
}
