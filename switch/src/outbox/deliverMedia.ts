// Goes by the files themselves, and not by the end of their call, which a crash leaves unreported.
import { open, readdir, rm, stat } from 'node:fs/promises';
import type { Agent } from '../Agent';
import { mediaFile } from '../files';
import { keepDoing } from '../keepDoing';
import { Refusal } from '../Portal';
import { noteEnding, readWaiting, type Waiting } from './media';

const headerBytes = 44;
const partBytes = 8 * 2 ** 20;
/** Asterisk closes a conference's file a moment after the conference. */
const settleMs = 1000;
/** What the portal refuses, such as a message for a deleted line, is offered again for this long, and then deleted. */
const refused = { retryMs: 3_600_000, keepMs: 30 * 24 * 3_600_000 };

type Courier = Pick<Agent, 'settings' | 'portal' | 'calls' | 'manager' | 'log' | 'stopping'>;

/** Messages do not wait behind a long recording. */
export async function deliverMedia(agent: Courier): Promise<void> {
  await Promise.all(
    [true, false].map((isMessage) => {
      const retryAt = new Map<string, number>();
      const task = isMessage ? 'Delivering messages' : 'Delivering recordings';
      return keepDoing(agent, { task, everyMs: 250 }, async () => {
        const names = (await readdir(mediaFile(agent.settings, ''))).filter(
          (name) => name.startsWith('message-') === isMessage,
        );
        for (const name of new Set(names.map((each) => each.replace(noteEnding, '')))) {
          if (Date.now() < (retryAt.get(name) ?? 0)) continue;
          retryAt.delete(name);
          if ((await deliverFile(agent, name)) === 'refused') retryAt.set(name, Date.now() + refused.retryMs);
        }
      });
    }),
  );
}

/** A file is deleted only when the portal has taken the event that names it. */
export async function deliverFile(agent: Courier, name: string): Promise<'done' | 'unfinished' | 'refused'> {
  const file = mediaFile(agent.settings, name);
  const look = (): Promise<{ size: number; mtime: Date }> =>
    stat(file).catch(() => ({ size: 0, mtime: new Date() }));
  const { mtime } = await look();
  const waiting = readWaiting(file, name, mtime.toISOString());
  if (waiting && (await isBeingWritten(agent, waiting, mtime))) return 'unfinished';

  const { size } = await look();
  const refusal =
    size > headerBytes && (waiting ? await send(agent, name, size, waiting) : 'It is not known whose it is.');
  if (refusal) agent.log(`Could not deliver ${file}: ${refusal}`);
  if (refusal && (!waiting || Date.now() - mtime.getTime() < refused.keepMs)) return 'refused';
  await rm(file, { force: true });
  await rm(file + noteEnding, { force: true });
  return 'done';
}

async function isBeingWritten(
  { calls, manager }: Courier,
  { source }: Waiting,
  changed: Date,
): Promise<boolean> {
  if ('callId' in source) return calls.get(source.callId) !== undefined;
  if (Date.now() - changed.getTime() < settleMs) return true;
  return (await manager.list('ConfbridgeListRooms')).some(({ Conference }) => Conference === source.bridgeId);
}

/** Resolves to the portal's reason, if it refuses. */
async function send(
  { settings, portal }: Courier,
  name: string,
  size: number,
  { event }: Waiting,
): Promise<string | undefined> {
  const handle = await open(mediaFile(settings, name));
  const step = name.startsWith('message-') ? size : partBytes;
  try {
    for (let offset = 0; offset < size; offset += step) {
      const { buffer } = await handle.read(Buffer.alloc(Math.min(step, size - offset)), { position: offset });
      if (offset === 0 && name.endsWith('.wav')) mendHeader(buffer, size);
      await portal.upload(name, buffer, offset);
    }
    return (await portal.post('events', [event], 300_000)).unusable[0]?.reason;
  } catch (error) {
    if (error instanceof Refusal && [413, 422].includes(error.status)) return error.message;
    throw error;
  } finally {
    await handle.close();
  }
}

/** Asterisk writes a WAV file's lengths as it closes the file, so after a crash they say that it is empty. */
function mendHeader(start: Buffer, size: number): void {
  if (start.toString('latin1', 36, 40) !== 'data') return;
  start.writeUInt32LE(Math.min(size - 8, 2 ** 32 - 1), 4);
  start.writeUInt32LE(Math.min(size - headerBytes, 2 ** 32 - 1), 40);
}
