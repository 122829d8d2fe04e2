import { ifRoom, mediaFile } from '../files';
import { noteMedia, recordingName } from '../outbox/media';
import type { Call } from './Call';

/** Only while two parties are connected. A line that has the call a second time adds to its recording. */
export async function record({ id, agent, channel, plan, live }: Call): Promise<void> {
  // A queue rings more than once.
  if (await channel.get('MIXMONITOR_FILENAME')) return;
  const line_id = plan.recording?.line_id;
  const file = mediaFile(agent.settings, recordingName(id, line_id));
  if (line_id) ifRoom(() => noteMedia(file, { call_id: live.storyId, line_id }));
  await channel.run('MixMonitor', file, 'ab');
}

/** Resolves to whether there was one. */
export async function endRecording({ channel }: Call): Promise<boolean> {
  if (!(await channel.get('MIXMONITOR_FILENAME'))) return false;
  await channel.run('StopMixMonitor');
  channel.set({ MIXMONITOR_FILENAME: '' });
  return true;
}

/**
 * For playing Asterisk's own prompts to a caller who is yet to be connected. Debian's Asterisk takes them for part of the
 * RTP stream, and a recording that has seen them may then drop all of the other party's packets as late.
 */
export async function whileUnrecorded<Result>(call: Call, play: () => Promise<Result>): Promise<Result> {
  const wasRecorded = await endRecording(call);
  const result = await play();
  if (wasRecorded) await record(call);
  return result;
}
