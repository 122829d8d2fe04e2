import { createReadStream, existsSync } from 'node:fs';
import { open, rename, truncate, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Snapshot, snapshotFormat, type Delta } from '@patchbay/shared-routing';

const documentsInLine = 50;
const slackBytes = 2 ** 20;

/** Keeps a snapshot on disk as the deltas that made it, one a line. It is written anew once it has doubled. */
export class SnapshotFile {
  readonly snapshot = new Snapshot();
  private bytes = 0;
  private compactBytes = 0;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  /** A line that a crash cut short is dropped, with all after it. The portal sends those again. */
  async load(): Promise<void> {
    if (!existsSync(this.file)) return;
    const input = createReadStream(this.file);
    for await (const line of createInterface({ input })) {
      const delta = deltaIn(line);
      if (!delta) break;
      this.snapshot.apply(delta);
      this.bytes += Buffer.byteLength(line) + 1;
    }
    input.destroy();
    this.compactBytes = this.bytes;
  }

  /** Stores and applies the answer to `since`. False if another answer has come first, which makes this one stale. */
  take(since: string | undefined, delta: Delta): Promise<boolean> {
    const taking = this.writing.then(async () => {
      const { snapshot } = this;
      if (since !== snapshot.version) return false;
      if (delta.format !== snapshotFormat)
        throw new Error(
          `The portal sends snapshots of format ${delta.format}. Upgrade the switch to the portal's version.`,
        );
      if (delta.documents.length > 0 || delta.starts_over || snapshot.isStartingOver)
        await this.append(delta);
      snapshot.apply(delta);
      if (!snapshot.isStartingOver && this.bytes > 2 * this.compactBytes + slackBytes)
        await this.compact(delta);
      return true;
    });
    this.writing = taking.catch(() => undefined);
    return taking;
  }

  /** Each line begins with the break that ends the last, so whatever follows the good ones is cut off first. */
  private async append(delta: Delta): Promise<void> {
    const line = `${this.bytes > 0 ? '\n' : ''}${JSON.stringify(delta)}`;
    const good = Math.max(0, this.bytes - 1);
    if (existsSync(this.file)) await truncate(this.file, good);
    await writeFile(this.file, line, { flag: 'a', mode: 0o600, flush: true });
    this.bytes = good + Buffer.byteLength(line) + 1;
  }

  /** Line by line, so that calls are planned in between. */
  private async compact(latest: Delta): Promise<void> {
    const all = [...this.snapshot.documents].map(([id, content]) => ({ id, content }));
    const handle = await open(`${this.file}.new`, 'w', 0o600);
    let bytes = 0;
    try {
      for (let at = 0; at === 0 || at < all.length; at += documentsInLine) {
        const documents = all.slice(at, at + documentsInLine);
        // Only the last has the version, so that damage before it has everything sent again.
        const is_complete = at + documentsInLine >= all.length;
        const version = is_complete ? latest.version : '';
        const line = `${JSON.stringify({ ...latest, version, starts_over: false, is_complete, documents })}\n`;
        await handle.writeFile(line);
        bytes += Buffer.byteLength(line);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(`${this.file}.new`, this.file);
    this.bytes = this.compactBytes = bytes;
  }
}

function deltaIn(line: string): Delta | undefined {
  try {
    const delta: Delta = JSON.parse(line);
    return delta.format === snapshotFormat ? delta : undefined;
  } catch {
    return undefined;
  }
}
