import { emergencyCodeOf, routeCall, type StepOf } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { HungUp, type Channel } from '../asterisk/Channel';
import { word } from '../asterisk/safe';
import { hush, isFlooding } from '../guard/floods';
import type { Result } from '../outbox/eventsOf';
import { messageOf } from '../SwitchError';
import { Call, lastStep, worldFor, type Next } from './Call';
import { joinConference } from './conference';
import { afterRinging, dial, outcomeOf, ringingMark } from './dial';
import { enterStep } from './enterStep';
import { receiveFax } from './fax';
import { openMailbox } from './mailbox';
import { playMenu } from './menu';
import { failToPark, park, pickUp, unpark } from './parking';
import { changeOffice, setForwarding } from './phoneChanges';
import { joinQueue, waitInQueue } from './queue';
import { endRecording } from './recording';
import { demandMark, recordOnDemand } from './recordOnDemand';
import { recordPrompt } from './recordPrompt';
import { readCall, startCall } from './startCall';
import { ringBackIfFailed, takeHandedOn } from './transfer';
import { takeMessage } from './voicemail';

const refusalResults: Partial<Record<StepOf<'reject'>['reason'], Result>> = {
  blocked: 'blocked',
  anonymous: 'blocked',
  do_not_disturb: 'rejected',
  all_paths_busy: 'busy',
  hang_up: 'busy',
  international: 'international_disabled',
  country: 'international_restriction',
  daily_cap: 'international_restriction',
  invalid_number: 'call_failed',
  not_in_service: 'call_failed',
  group_unanswered: 'no_answer',
  dead_end: 'call_failed',
  nothing_ringing: 'call_failed',
};

/** Takes a call as far as the agent is needed: a new one, or one that has rung, or one that an earlier agent left. */
export async function runCall(agent: Agent, channel: Channel): Promise<void> {
  const id = word(channel.fact('arg_5'));
  // The call goes on afterwards, whatever happens.
  if (channel.fact('arg_2') === demandMark)
    return recordOnDemand(agent, channel, id).catch((error: unknown) => {
      if (!(error instanceof HungUp)) agent.log(`Could not record call ${id}: ${messageOf(error)}`);
    });
  try {
    if ((await advance(agent, channel, id)) !== 'handed over') await channel.run('Hangup');
  } catch (error) {
    if (error instanceof HungUp || agent.stopping.aborted) return;
    agent.log(`Call ${id} failed: ${messageOf(error)}`);
    if (agent.calls.get(id)) channel.set({ PB_RESULT: 'internal_error' });
    await channel.run('PJSIPHangup', 503);
    await channel.run('Hangup');
  }
}

async function advance(agent: Agent, channel: Channel, id: string): Promise<Next> {
  const position = channel.fact('arg_2');
  if (position === lastStep) return undefined;
  if (position === 'transferred' || position === 'unparked') {
    const call = await takeHandedOn(agent, channel, id, position);
    return call && runFrom(call, 0);
  }
  const known = agent.calls.get(id);
  if (known?.run) {
    const call = new Call(agent, channel, { ...known, run: known.run });
    return runFrom(call, await resume(call, position));
  }
  // Only its own start tells who a call is from, and that is long past.
  if (position) return undefined;

  if (!agent.routing.snapshot.isUsable)
    throw new Error('The portal has not yet sent this switch its settings.');
  const asked = await readCall(agent, channel);
  const plan = routeCall(asked, worldFor(agent, id));
  const emergency = emergencyCodeOf(plan);
  if (emergency) {
    await channel.run('Goto', 'emergency', emergency, 'planned');
    return 'handed over';
  }
  if (asked.endpoint !== 'trunk' && isFlooding(agent, asked.endpoint))
    return void (await hush(agent, channel, asked.endpoint));
  return runFrom(startCall(agent, channel, id, asked, plan), 0);
}

/** Goes on from a step that the dialplan has run, or that an earlier agent had begun. */
async function resume(call: Call, position: string): Promise<Next> {
  const index = Number.parseInt(position) || 0;
  const step = call.plan.steps[index];
  const [, pressed] = position.split(ringingMark);
  const [status, cause] = [call.channel.fact('arg_3'), call.channel.fact('arg_4')];
  if (step?.type === 'queue' && call.live.waiting) return waitInQueue(call, index, step, pressed);
  if (pressed === undefined) return index;
  if (step?.type === 'park') return failToPark(call);
  if (step?.type !== 'dial') return undefined;
  const hasPhones = step.targets.some((target) => 'line' in target);
  return afterRinging(call, step, outcomeOf(status, cause, hasPhones));
}

async function runFrom(call: Call, first: Next): Promise<Next> {
  let next = first;
  while (typeof next === 'number' || next === 'planned anew') {
    if (next === 'planned anew') await endRecording(call);
    const index: number = next === 'planned anew' ? 0 : next;
    next = ringBackIfFailed(call, call.plan.steps[index], index === 0) ?? (await runStep(call, index));
    // The rule promises this too, but a loop here would never end.
    if (typeof next === 'number' && next <= index) return undefined;
  }
  return next;
}

async function runStep(call: Call, index: number): Promise<Next> {
  const step = call.plan.steps[index];
  if (!step) return undefined;
  enterStep(call, index, step);
  if (step.type === 'dial') return dial(call, index, step);
  if (step.type === 'reject') return void (await call.refuse(refusalResult(step), step.code));

  call.hold();
  const { channel } = call;
  switch (step.type) {
    case 'voicemail':
      return void (await takeMessage(call, step));
    case 'mailbox':
      return void (await openMailbox(call, step));
    case 'conference':
      return void (await joinConference(call, step));
    case 'forwarding':
      return void (await setForwarding(call, step));
    case 'change':
      return void (await changeOffice(call, step));
    case 'record_prompt':
      return void (await recordPrompt(call, step));
    case 'menu':
      return playMenu(call, step);
    case 'queue':
      return joinQueue(call, index, step);
    case 'park':
      return park(call, index, step);
    case 'unpark':
      return void (await unpark(call, step));
    case 'pickup':
      return void (await pickUp(call, step));
    case 'fax':
      return receiveFax(call, step);
    case 'echo':
      call.stand('connected');
      await channel.answer();
      channel.set({ 'TIMEOUT(absolute)': step.max_s });
      await channel.play(['beep']);
      return void (await call.finishWith('Echo'));
    case 'hold':
      call.stand('blocked');
      await channel.answer();
      await channel.run('Playtones', 'ring');
      return void (await call.finishWith('Wait', step.max_s));
  }
}

function refusalResult({ reason, code }: StepOf<'reject'>): Result {
  if (reason === 'unanswered') return code === 486 ? 'no_answer' : 'device_offline';
  return refusalResults[reason] ?? (code === 403 ? 'restricted_number' : 'rejected');
}
