import type { Agent } from '../Agent';
import { HungUp, type Channel } from '../asterisk/Channel';
import { mediaFile } from '../files';
import type { Result } from '../outbox/eventsOf';
import { ifRefused } from '../Portal';
import { messageOf } from '../SwitchError';
import { Call, type Step } from './Call';
import { joinConference } from './conference';
import { dial } from './dial';
import { openMailbox } from './mailbox';
import { takeMessage } from './voicemail';

/** Longer than this, and the caller would rather hear that the call failed. */
const routingLimitMs = 2000;

const refusalResults: Partial<Record<Step<'reject'>['reason'], Result>> = {
  blocked: 'blocked',
  anonymous: 'blocked',
  do_not_disturb: 'rejected',
  all_paths_busy: 'busy',
  international: 'international_disabled',
  invalid_number: 'call_failed',
  not_in_service: 'call_failed',
  group_unanswered: 'no_answer',
};

/** Asks the portal for a call's plan, and runs it. If that fails, the dialplan ends the call and logs it. */
export async function runCall(agent: Agent, channel: Channel): Promise<void> {
  const at = new Date().toISOString();
  const [call_id, endpoint, dialed] = [
    channel.fact('uniqueid'),
    channel.fact('arg_1'),
    channel.fact('extension'),
  ];
  const name = channel.fact('calleridname');
  try {
    const asked = {
      call_id,
      endpoint,
      from: channel.fact('callerid'),
      from_name: name === 'unknown' ? '' : name,
      to: dialed,
    };
    const plan = await agent.portal.post('route', asked, routingLimitMs);
    agent.journal.note({
      id: `${call_id}:started`,
      type: 'call.started',
      at,
      call_id,
      endpoint,
      dialed,
      ...plan.call,
    });
    await runPlan(new Call(agent, channel, plan));
  } catch (error) {
    if (!(error instanceof HungUp)) agent.log(`Call ${call_id} failed: ${messageOf(error)}`);
  }
}

async function runPlan(call: Call): Promise<void> {
  const { plan, channel, agent } = call;
  const recording = plan.record ? `recording-${call.id}.wav` : undefined;
  await call.stand('hangup', { recording });
  // Only while two parties are connected.
  if (recording) await channel.run('MixMonitor', mediaFile(agent.settings, recording), 'b');

  let index: number | undefined = 0;
  while (index !== undefined) {
    const step = plan.steps[index];
    if (!step) return;
    const [forward] = step.forwards ?? [];
    if (forward) await call.stand('hangup', { forwarded_to: forward.to });
    const next: number | undefined = await runStep(call, step);
    // The portal promises this too, but a loop here would never end.
    index = next !== undefined && next > index ? next : undefined;
  }
}

/** Resolves to the step that follows, if one does. */
async function runStep(call: Call, step: Step): Promise<number | undefined> {
  switch (step.type) {
    case 'dial':
      await listenForFax(call, step.on.fax);
      return dial(call, step);
    case 'voicemail':
      await takeMessage(call, step);
      break;
    case 'mailbox':
      await openMailbox(call, step);
      break;
    case 'conference':
      await joinConference(call, step);
      break;
    case 'forwarding':
      await setForwarding(call, step);
      break;
    case 'fax':
      await prepareFax(call, step);
      await call.channel.run('Goto', 'fax', 1);
      break;
    case 'hold':
      await call.stand('blocked');
      await call.channel.answer();
      await call.channel.run('Playtones', 'ring');
      await call.channel.run('Wait', step.max_s);
      break;
    case 'reject':
      await call.stand(refusalResult(step), { sip_code: step.code });
      await call.channel.run('PJSIPHangup', step.code);
      break;
    default:
      step satisfies never;
      await call.stand('internal_error');
      throw new Error('Its plan has a step that this agent does not know. Upgrade the switch.');
  }
  return undefined;
}

function refusalResult({ reason, code }: Step<'reject'>): Result {
  if (reason === 'unanswered') return code === 486 ? 'no_answer' : 'device_offline';
  return refusalResults[reason] ?? (code === 403 ? 'restricted_number' : 'rejected');
}

/** Once the call is answered, by a person or by voicemail, a fax tone makes Asterisk take it from them. */
async function listenForFax(call: Call, index: number | undefined): Promise<void> {
  const step = index === undefined ? undefined : call.plan.steps[index];
  if (step?.type !== 'fax' || (await call.channel.get('PB_FAX_FILE'))) return;
  await prepareFax(call, step);
  await call.channel.set({ 'FAXOPT(faxdetect)': 'cng,20' });
}

async function prepareFax(call: Call, { line_id }: Step<'fax'>): Promise<void> {
  const fax = call.message(line_id, 'tif');
  await call.channel.set({
    PB_FAX_DETAILS: call.packed({ fax }),
    PB_FAX_FILE: mediaFile(call.agent.settings, fax.media_id),
  });
}

async function setForwarding(call: Call, { line_id, to }: Step<'forwarding'>): Promise<void> {
  const isSet = await call.agent.portal
    .post('forwarding', { line_id: line_id ?? '', to })
    .then(() => true, ifRefused);
  if (!isSet) {
    await call.stand('restricted_number', { sip_code: 403 });
    return call.channel.run('PJSIPHangup', 403);
  }
  await call.stand('connected');
  await call.channel.answer();
  await call.channel.play(['silence/1', 'call-forwarding', to === null ? 'de-activated' : 'activated']);
}
