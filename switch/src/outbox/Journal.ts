import { appendFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { readIfThere, writeWhole } from '../files';
import { journalName, noteLine, type SwitchEvent } from './journalLines';

const batchBytes = 32 * 1024;

/**
 * The file in which everything for the portal waits. A cursor moves past lines only once they have been delivered, so
 * after a crash some are sent twice, and none is lost.
 */
export class Journal {
  private readonly current: string;
  private readonly retired: string;
  private readonly cursorFile: string;
  private cursor: number;

  constructor(
    folder: string,
    private readonly retireAtBytes = 16 * 2 ** 20,
  ) {
    this.current = join(folder, journalName);
    this.retired = `${this.current}.old`;
    this.cursorFile = `${this.current}.cursor`;
    this.cursor = Number(readIfThere(this.cursorFile)) || 0;
  }

  note(event: SwitchEvent): void {
    appendFileSync(this.current, noteLine(event));
  }

  /** Hands the next lines to `deliver`, and resolves to whether there were any. */
  async deliverNext(deliver: (lines: string[]) => Promise<void>): Promise<boolean> {
    const file = existsSync(this.retired) ? this.retired : this.current;
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    // Someone has emptied or removed the file.
    if (size < this.cursor) this.moveCursor(0);
    const whole = size > this.cursor ? await this.readWholeLines(file) : undefined;

    if (whole?.length) {
      await deliver(whole.toString().split('\n').filter(Boolean));
      this.moveCursor(this.cursor + whole.length);
      return true;
    }
    // Asterisk opens the file for each event, so by the next look nothing is writing to a retired one.
    if (file === this.retired) {
      this.moveCursor(0);
      rmSync(file);
    } else if (size >= this.retireAtBytes) renameSync(file, this.retired);
    return false;
  }

  private async readWholeLines(file: string): Promise<Buffer> {
    const handle = await open(file);
    try {
      const { buffer, bytesRead } = await handle.read(Buffer.alloc(batchBytes), 0, batchBytes, this.cursor);
      const end = buffer.subarray(0, bytesRead).lastIndexOf('\n') + 1;
      // A power cut can leave a run of zeros, which must not hold up all that follows.
      return buffer.subarray(0, end === 0 && bytesRead === batchBytes ? bytesRead : end);
    } finally {
      await handle.close();
    }
  }

  private moveCursor(offset: number): void {
    writeWhole(this.cursorFile, String(offset));
    this.cursor = offset;
  }
}
