import {
  callingLine,
  emergencyTransfer,
  hasFailed,
  planRingBack,
  planTransfer,
  type RoutingLine,
  type Step,
} from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { accountOfChannel, accountOfDialString } from '../asterisk/officeNames';
import { word } from '../asterisk/safe';
import { defaultTrunk } from '../asterisk/Trunks';
import type { LiveCall } from '../live/LiveCalls';
import { stillRecorded } from '../live/ownRecording';
import { originOfParty } from '../live/parties';
import { Call, lastStep, worldFor } from './Call';

/** Plans for a party that a phone has transferred, or has parked in vain, as that phone's line. */
export async function takeHandedOn(
  agent: Agent,
  channel: Channel,
  id: string,
  how: 'transferred' | 'unparked',
): Promise<Call | undefined> {
  const { calls, routing } = agent;
  const [by = '', keys = '', storyId = id, rangFor = ''] = await channel.getAll(
    'PB_BY',
    'PB_KEYS',
    'CHANNEL(linkedid)',
    'PB_FOR',
  );
  const account = how === 'transferred' ? accountOfChannel(by) : accountOfDialString(by);
  const line = callingLine(routing.directory, account);
  if (!line) return undefined;
  const world = worldFor(agent, id);
  const emergency = how === 'transferred' && emergencyTransfer(line, keys, world);
  if (emergency) return void (await callEmergency(agent, channel, { line, account, code: emergency }));

  for (const other of calls.onChannel(id)) if (other.id !== id) calls.remove(other.id);
  const own = calls.get(id);
  // The inner half of a helper channel stands for the caller that it rang a phone for.
  const origin = originOfParty(
    agent,
    own ?? (channel.fact('channel').endsWith(';2') ? calls.get(rangFor) : undefined),
  );
  const run = {
    plan: stillRecorded(
      own,
      how === 'transferred' ? planTransfer(origin, line, keys, world) : planRingBack(origin, line, world),
    ),
    transferrer: how === 'transferred' ? line.id : undefined,
    ...{
      origin,
      dialed: keys,
      plans: (own?.run?.plans ?? 0) + 1,
      hops: 0,
      isAnswered: true,
      wasConnected: true,
    },
  };
  const known: LiveCall = own ?? {
    id,
    channelId: id,
    storyId,
    startedAt: world.at,
    endpoint: '',
    owners: [],
    lines: [],
  };
  const live = {
    ...known,
    storyId: word(storyId),
    run,
    owners: [],
    waiting: undefined,
    isRecordedOnDemand: false,
  };
  calls.put(live);
  channel.set({ 'CHANNEL(musicclass)': '' });
  return new Call(agent, channel, live);
}

/** Has the line that transferred a call rung, where the call has come to a step that shows the transfer to have failed. */
export function ringBackIfFailed(
  call: Call,
  step: Step | undefined,
  isFirst = false,
): 'planned anew' | undefined {
  const { transferrer, origin } = call.run;
  const line = transferrer && hasFailed(step, isFirst) && call.world.directory.line(transferrer);
  if (!line) return undefined;
  const message = step?.type === 'voicemail' ? step : undefined;
  return call.follow(planRingBack(origin, line, call.world, message), { transferrer: undefined });
}

/** It becomes the line's own emergency call, with its number, its alert and its call-back. */
async function callEmergency(
  { routing }: Agent,
  channel: Channel,
  { line, account, code }: { line: RoutingLine; account: string; code: string },
): Promise<void> {
  channel.set({
    _PB_AS: word(account),
    _PB_LINE: word(line.id),
    _PB_CUSTOMER: word(line.customer.id),
    _PB_NUMBER: word(line.emergency_number ?? ''),
    _PB_TRUNK: routing.trunks.endpointOf(line.customer.partner_id) ?? defaultTrunk,
    PB_STEP: lastStep,
  });
  await channel.run('Dial', `Local/${code}@emergency/n`);
}
