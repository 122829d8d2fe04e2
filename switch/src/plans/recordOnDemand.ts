import { handlingOf, type RoutingLine } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { ifRoom, mediaFile } from '../files';
import type { LiveCall } from '../live/LiveCalls';
import { noteMedia, recordingName } from '../outbox/media';
import { languageOf, promptIn } from './prompts';

/** What the dialplan gives in place of a step, when a phone has pressed the keys for recording. */
export const demandMark = 'demand';

/** Starts or stops the recording of the line whose phone is on this channel. The parts of a call make one recording. */
export async function recordOnDemand(agent: Agent, channel: Channel, channelId: string): Promise<void> {
  const { calls, routing } = agent;
  const party = calls.onChannel(channelId).find(({ caller, answerer }) => caller ?? answerer);
  const line = routing.snapshot.line((party?.caller ?? party?.answerer)?.line_id ?? '');
  if (!party || !line) return;
  const note = (isRecordedOnDemand: boolean): void => {
    const latest = calls.get(party.id);
    if (latest) calls.put({ ...latest, isRecordedOnDemand });
  };

  if (party.isRecordedOnDemand) {
    note(false);
    await channel.run('StopMixMonitor', await channel.get('PB_ON_DEMAND'));
    await channel.play(['beep', 'beep']);
  } else if (handlingOf(line).recordsOnDemand && !isRecordedAnyway(agent, party, line)) {
    const file = mediaFile(agent.settings, recordingName(party.id, line.id));
    ifRoom(() => noteMedia(file, { call_id: party.storyId, line_id: line.id }));
    note(true);
    await channel.play(['beep']);
    await channel.run('MixMonitor', file, 'abi(PB_ON_DEMAND)');
    // Last, since the other party can be spoken to only once this channel is back in the call.
    if (line.announce_recording) await announce(agent, channelId, line);
  }
}

/** For a party whose peer has handed it to someone else, who has heard no notice. */
export async function endRecordingOnDemand(
  { calls, manager }: Pick<Agent, 'calls' | 'manager'>,
  channelId: string,
): Promise<void> {
  const party = calls.onChannel(channelId).find(({ isRecordedOnDemand }) => isRecordedOnDemand);
  if (!party) return;
  calls.put({ ...party, isRecordedOnDemand: false });
  const MixMonitorID = await manager.variable(channelId, 'PB_ON_DEMAND');
  await manager.send({ Action: 'StopMixMonitor', Channel: channelId, MixMonitorID });
}

function isRecordedAnyway({ calls }: Agent, party: LiveCall, line: RoutingLine): boolean {
  const { record, recording } = (party.run ?? calls.get(party.answeredFor?.id ?? '')?.run)?.plan ?? {};
  const isShared = party.caller ? line.record_outbound : line.record_inbound;
  return record === true && (recording?.line_id ? recording.line_id === line.id : isShared);
}

/** A channel can be played to only alone, so a third one speaks to both. */
async function announce(agent: Agent, channelId: string, { customer }: RoutingLine): Promise<void> {
  await agent.manager.send({
    Action: 'Originate',
    Channel: 'Local/s@notice/n',
    Application: 'ChanSpy',
    Data: `${channelId},uqBE`,
    Variable: `PB_NOTICE=${promptIn(agent, languageOf(agent, customer.id), 'recorded')}`,
    Async: 'true',
  });
}
