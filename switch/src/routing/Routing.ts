import { join } from 'node:path';
import type { Delta, Directory, Snapshot, Trunk } from '@patchbay/shared-routing';
import { Trunks } from '../asterisk/Trunks';
import { readIfThere, writeWhole } from '../files';
import type { Portal } from '../Portal';
import { withChanges, type PhoneChange } from './phoneChanges';
import { SnapshotFile } from './SnapshotFile';

/** What calls are planned from: the portal's snapshot, under what phones have changed that it does not show yet. */
export class Routing {
  readonly snapshot: Snapshot;
  readonly directory: Directory;
  private readonly stored: SnapshotFile;
  private readonly changesFile: string;
  private knownTrunks?: { version: string | undefined; trunks: Trunks };
  /** Oldest first. */
  private changes: PhoneChange[] = [];

  constructor(
    folder: string,
    private readonly portal: Pick<Portal, 'poll'>,
    private readonly usualTrunk?: Trunk,
  ) {
    this.stored = new SnapshotFile(join(folder, 'snapshot.jsonl'));
    this.changesFile = join(folder, 'changes.json');
    this.snapshot = this.stored.snapshot;
    this.directory = withChanges(this.snapshot, () => this.changes);
  }

  get trunks(): Trunks {
    const { version, resellers } = this.snapshot;
    if (!this.knownTrunks || this.knownTrunks.version !== version)
      this.knownTrunks = { version, trunks: new Trunks(this.usualTrunk, [...resellers.values()]) };
    return this.knownTrunks.trunks;
  }

  async load(): Promise<void> {
    this.changes = JSON.parse(readIfThere(this.changesFile) ?? '[]');
    await this.stored.load();
  }

  /** Waits for the next change, for up to `wait` seconds. Resolves to whether the snapshot then had everything. */
  async follow(wait?: number): Promise<boolean> {
    const since = this.snapshot.version;
    const has_trunk = String(this.usualTrunk !== undefined);
    // The API leaves the documents' shape to shared-routing, which both ends are built with.
    const delta = (await this.portal.poll('snapshot', since, wait, { has_trunk })) as Delta;
    return (await this.stored.take(since, delta)) && delta.is_complete;
  }

  /** Resolves once the snapshot has all that the portal had when this was called. */
  async catchUp(): Promise<void> {
    while (!(await this.follow(0)));
  }

  change(change: PhoneChange): void {
    this.changes.push(change);
    this.save();
  }

  /** The portal has taken or refused these events, so its word holds again. */
  async settle(eventIds: string[]): Promise<void> {
    await this.catchUp();
    this.changes = this.changes.filter(({ eventId }) => !eventIds.includes(eventId));
    this.save();
  }

  private save(): void {
    writeWhole(this.changesFile, JSON.stringify(this.changes));
  }
}
