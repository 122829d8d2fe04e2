import { join } from 'node:path';
import type { Delta, Destination, Directory, RoutingLine, Snapshot, Trunk } from '@patchbay/shared-routing';
import { Trunks } from '../asterisk/Trunks';
import { readIfThere, writeWhole } from '../files';
import type { Portal } from '../Portal';
import { SnapshotFile } from './SnapshotFile';

interface PhoneChange {
  eventId: string;
  /** Null if forwarding was turned off. */
  destination: Destination | null;
}

/** What calls are planned from: the portal's snapshot, under what phones have changed that it does not show yet. */
export class Routing {
  readonly snapshot: Snapshot;
  readonly directory: Directory;
  private readonly stored: SnapshotFile;
  private readonly changesFile: string;
  private knownTrunks?: { version: string | undefined; trunks: Trunks };
  /** By line, oldest first. */
  private changes = new Map<string, PhoneChange[]>();

  constructor(
    folder: string,
    private readonly portal: Pick<Portal, 'poll'>,
    private readonly usualTrunk?: Trunk,
  ) {
    this.stored = new SnapshotFile(join(folder, 'snapshot.jsonl'));
    this.changesFile = join(folder, 'forwarding.json');
    const snapshot = (this.snapshot = this.stored.snapshot);
    this.directory = {
      account: (username) => snapshot.account(username),
      holders: (number) => snapshot.holders(number),
      extension: (customerId, keys) => snapshot.extension(customerId, keys),
      line: (id) => this.line(id),
      group: (id) => snapshot.group(id),
      bridge: (id) => snapshot.bridge(id),
    };
  }

  get trunks(): Trunks {
    const { version, resellers } = this.snapshot;
    if (!this.knownTrunks || this.knownTrunks.version !== version)
      this.knownTrunks = { version, trunks: new Trunks(this.usualTrunk, [...resellers.values()]) };
    return this.knownTrunks.trunks;
  }

  async load(): Promise<void> {
    this.changes = new Map(JSON.parse(readIfThere(this.changesFile) ?? '[]'));
    await this.stored.load();
  }

  /** Waits for the next change, for up to `wait` seconds. Resolves to whether the snapshot then had everything. */
  async follow(wait?: number): Promise<boolean> {
    const since = this.snapshot.version;
    // The API leaves the documents' shape to shared-routing, which both ends are built with.
    const delta = (await this.portal.poll('snapshot', since, wait)) as Delta;
    return (await this.stored.take(since, delta)) && delta.is_complete;
  }

  /** Resolves once the snapshot has all that the portal had when this was called. */
  async catchUp(): Promise<void> {
    while (!(await this.follow(0)));
  }

  forward(lineId: string, change: PhoneChange): void {
    this.changes.set(lineId, [...(this.changes.get(lineId) ?? []), change]);
    this.save();
  }

  /** The portal has taken or refused these events, so its word holds again. */
  async settle(eventIds: string[]): Promise<void> {
    await this.catchUp();
    for (const [lineId, changes] of this.changes) {
      const waiting = changes.filter(({ eventId }) => !eventIds.includes(eventId));
      if (waiting.length > 0) this.changes.set(lineId, waiting);
      else this.changes.delete(lineId);
    }
    this.save();
  }

  private line(id: string): RoutingLine | undefined {
    const line = this.snapshot.line(id);
    const changes = this.changes.get(id);
    if (!line || !changes) return line;
    const always = changes.findLast(({ destination }) => destination)?.destination ?? line.forwarding.always;
    const always_enabled = Boolean(changes.at(-1)?.destination);
    return { ...line, forwarding: { ...line.forwarding, always, always_enabled } };
  }

  private save(): void {
    writeWhole(this.changesFile, JSON.stringify([...this.changes]));
  }
}
