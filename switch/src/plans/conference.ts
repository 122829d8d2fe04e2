import {
  admit,
  pinAllowances,
  pinTryMinutes,
  pinVerifier,
  type Admission,
  type StepOf,
} from '@patchbay/shared-routing';
import { word } from '../asterisk/safe';
import { mediaFile } from '../files';
import { conferenceName } from '../outbox/media';
import type { Call } from './Call';

const tries = 3;

export async function joinConference(call: Call, step: StepOf<'conference'>): Promise<void> {
  const {
    channel,
    agent,
    live: { storyId: call_id },
  } = call;
  const room = word(step.bridge_id);
  call.stand('rejected');
  await channel.answer();
  const admission = await askToJoin(call, step);
  if (!admission) return;

  const { is_host, announce, waiting_room, muted, end_when_host_leaves, record } = admission;
  const options = {
    'user,marked': is_host,
    'user,wait_marked': waiting_room && !is_host,
    'user,end_marked': end_when_host_leaves && !is_host,
    'user,startmuted': muted,
    'user,announce_join_leave': announce,
    // Someone who is made to wait must be told why.
    'user,quiet': !announce && (is_host || !waiting_room),
    'bridge,record_conference': record,
  };
  for (const [name, isOn] of Object.entries(options))
    channel.set({ [`CONFBRIDGE(${name})`]: isOn ? 'yes' : 'no' });
  // Only that of the first to join is used.
  channel.set({ 'CONFBRIDGE(bridge,record_file)': mediaFile(agent.settings, conferenceName(room, call.id)) });
  channel.set({ 'CONFBRIDGE(bridge,language)': call.voice });
  call.stand('connected');
  call.report({
    id: `${call.id}:joined`,
    type: 'conference.joined',
    at: new Date().toISOString(),
    call_id,
    bridge_id: room,
  });
  await call.finishWith('ConfBridge', room, '', '', 'default_menu');
}

async function askToJoin(
  call: Call,
  { bridge_id, needs_pin }: StepOf<'conference'>,
): Promise<Admission | undefined> {
  for (let attempt = 0; attempt < (needs_pin ? tries : 1); attempt++) {
    const admission = judge(call, bridge_id, needs_pin ? await call.channel.ask('conf-getpin', 30) : '');
    if (admission) return admission;
    await call.channel.play([needs_pin ? 'conf-invalidpin' : 'conf-invalid']);
  }
  return undefined;
}

function judge({ agent, live, run }: Call, bridgeId: string, pin: string): Admission | undefined {
  const { routing, allowances, settings } = agent;
  const bridge = routing.snapshot.bridge(bridgeId);
  if (bridge?.status !== 'enabled') return undefined;
  const joiner = {
    caller: live.caller?.line_id ?? run.origin.caller.number,
    isInternal: live.caller?.customer_id === bridge.customer.id,
    pin,
  };
  const counted = pinAllowances(bridge, joiner);
  if (!counted.every(({ key, attempts }) => allowances.take(key, attempts, pinTryMinutes * 60_000)))
    return undefined;
  const admission = admit(
    bridge,
    joiner,
    (verifier) => verifier === pinVerifier(settings.token, bridge.id, pin),
  );
  if (admission) for (const { key } of counted) allowances.forget(key);
  return admission;
}
