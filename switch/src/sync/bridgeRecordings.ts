import { readdir, stat } from 'node:fs/promises';
import type { Agent } from '../Agent';
import { mediaFile } from '../files';
import { keepDoing } from '../keepDoing';

/** Asterisk closes the file a moment after the conference. */
const settleMs = 1000;

export function recordingName(bridgeId: string, callId: string): string {
  return `bridge_${bridgeId}_${callId}.wav`;
}

/** A conference's recording belongs to no one call, so it is found by its file, once its bridge is empty. */
export function reportBridgeRecordings(agent: Agent): Promise<void> {
  const { settings, manager, journal } = agent;
  let reported: string[] = [];

  return keepDoing(agent, { task: 'Looking for recordings of bridges', everyMs: 1000 }, async () => {
    const files = (await readdir(mediaFile(settings, ''))).filter((name) => name.startsWith('bridge_'));
    reported = reported.filter((name) => files.includes(name));
    if (files.length === reported.length) return;

    const inUse = (await manager.list('ConfbridgeListRooms')).map(({ Conference }) => Conference);
    for (const media_id of files.filter((name) => !reported.includes(name))) {
      const [, bridge_id = ''] = media_id.split('_');
      const { mtime } = await stat(mediaFile(settings, media_id));
      if (inUse.includes(bridge_id) || Date.now() - mtime.getTime() < settleMs) continue;
      journal.note({
        id: media_id,
        type: 'conference.recorded',
        at: mtime.toISOString(),
        bridge_id,
        media_id,
      });
      reported.push(media_id);
    }
  });
}
