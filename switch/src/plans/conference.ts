import { word } from '../asterisk/safe';
import { mediaFile } from '../files';
import { ifRefused, type AnswerOf } from '../Portal';
import { recordingName } from '../sync/bridgeRecordings';
import type { Call, Step } from './Call';

const tries = 3;

/** Joins the caller to a bridge. The portal judges the PIN, and says as what. */
export async function joinConference(call: Call, step: Step<'conference'>): Promise<void> {
  const { channel, agent } = call;
  const room = word(step.bridge_id);
  await call.stand('rejected');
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
    await channel.set({ [`CONFBRIDGE(${name})`]: isOn ? 'yes' : 'no' });
  // Only that of the first to join is used.
  await channel.set({
    'CONFBRIDGE(bridge,record_file)': mediaFile(agent.settings, recordingName(room, call.id)),
  });
  await call.stand('connected');
  await channel.run('ConfBridge', room, '', '', 'default_menu');
}

async function askToJoin(
  { id: call_id, channel, agent }: Call,
  { bridge_id, needs_pin }: Step<'conference'>,
): Promise<AnswerOf<'conference/join'> | undefined> {
  for (let attempt = 0; attempt < (needs_pin ? tries : 1); attempt++) {
    const pin = needs_pin ? await channel.ask('conf-getpin', 30) : undefined;
    const admission = await agent.portal
      .post('conference/join', { call_id, bridge_id, pin })
      .catch(ifRefused);
    if (admission) return admission;
    await channel.play([needs_pin ? 'conf-invalidpin' : 'conf-invalid']);
  }
  return undefined;
}
