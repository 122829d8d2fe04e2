/** A write that begins this soon after another has ended was begun by the same click. */
const sameActionMs = 100;
/** A toast that comes later is about something else. */
const offerMs = 1000;

/** The changes that the user's last action made, which may have taken several requests. */
export class RecentWrites {
  private changes: (string | null)[] = [];
  private underWay = 0;
  private endedAt = -Infinity;

  note(change: Promise<string | null>): void {
    if (this.underWay++ === 0 && Date.now() - this.endedAt > sameActionMs) this.changes = [];
    void change.then((id) => {
      this.changes.push(id);
      this.underWay--;
      this.endedAt = Date.now();
    });
  }

  /** The latest first, and once. None unless all of the action can be reverted. */
  take(): string[] {
    const changes = this.changes.splice(0);
    const revertible = changes.filter((id) => id !== null);
    const isWhole = this.underWay === 0 && revertible.length === changes.length;
    return isWhole && Date.now() - this.endedAt < offerMs ? revertible.reverse() : [];
  }
}
