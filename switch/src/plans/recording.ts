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

export async function endRecording({ channel }: Call): Promise<void> {
  if (!(await channel.get('MIXMONITOR_FILENAME'))) return;
  await channel.run('StopMixMonitor');
  channel.set({ MIXMONITOR_FILENAME: '' });
}
