/** A map of bounded size. A new entry takes the place of the one that was used longest ago. */
export class Recent<Key, Value> {
  /** The latest last. */
  private readonly entries = new Map<Key, Value>();

  constructor(private readonly most: number) {}

  get(key: Key): Value | undefined {
    const value = this.entries.get(key);
    if (value !== undefined) this.put(key, value);
    return value;
  }

  set(key: Key, value: Value): void {
    if (!this.entries.has(key)) this.makeRoom();
    this.put(key, value);
  }

  /** Gives the value that had to go, if the map was full. */
  makeRoom(): Value | undefined {
    const [oldest] = this.entries;
    if (!oldest || this.entries.size < this.most) return undefined;
    this.entries.delete(oldest[0]);
    return oldest[1];
  }

  private put(key: Key, value: Value): void {
    this.entries.delete(key);
    this.entries.set(key, value);
  }
}
