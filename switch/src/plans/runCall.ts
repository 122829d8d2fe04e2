import { emergencyCodeOf, routeCall, type StepOf } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { HungUp, type Channel } from '../asterisk/Channel';
import { word } from '../asterisk/safe';
import { hush, isFlooding } from '../guard/floods';
import type { Result } from '../outbox/eventsOf';
import { messageOf } from '../SwitchError';
import { Call, lastStep } from './Call';
import { joinConference } from './conference';
import { afterRinging, dial, outcomeOf, ringingMark } from './dial';
import { enterStep } from './enterStep';
import { setForwarding } from './forwarding';
import { openMailbox } from './mailbox';
import { readCall, startCall } from './startCall';
import { takeMessage } from './voicemail';

/** The step to go on with, or that the dialplan has the call and will ask again, or that nothing is left to do. */
export type Next = number | 'handed over' | undefined;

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
};

/** Takes a call as far as the agent is needed: a new one, or one that has rung, or one that an earlier agent left. */
export async function runCall(agent: Agent, channel: Channel): Promise<void> {
  const id = word(channel.fact('uniqueid'));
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
  const [position, status, cause] = [channel.fact('arg_2'), channel.fact('arg_3'), channel.fact('arg_4')];
  if (position === lastStep) return undefined;
  const known = agent.calls.get(id);
  if (known?.plan) {
    const call = new Call(agent, channel, known.plan, known);
    const index = Number.parseInt(position) || 0;
    const step = known.plan.steps[index];
    const hasRung = step?.type === 'dial' && position.endsWith(ringingMark);
    const hasPhones = hasRung && step.targets.some((target) => 'line' in target);
    return runFrom(
      call,
      hasRung ? await afterRinging(call, step, outcomeOf(status, cause, hasPhones)) : index,
    );
  }

  if (!agent.routing.snapshot.isUsable)
    throw new Error('The portal has not yet sent this switch its settings.');
  const asked = await readCall(agent, channel);
  const plan = routeCall(asked, { directory: agent.routing.directory, live: agent.calls.stateFor(id) });
  const emergency = emergencyCodeOf(plan);
  if (emergency) {
    await channel.run('Goto', 'emergency', emergency, 'planned');
    return 'handed over';
  }
  if (asked.endpoint !== 'trunk' && isFlooding(agent, asked.endpoint))
    return void (await hush(agent, channel, asked.endpoint));
  return runFrom(startCall(agent, channel, id, asked, plan), 0);
}

async function runFrom(call: Call, first: Next): Promise<Next> {
  let next = first;
  while (typeof next === 'number') {
    const index: number = next;
    next = await runStep(call, index);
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
    case 'fax':
      channel.set({ PB_FAX_FILE: call.expectMessage(step.line_id, 'tif') });
      await channel.run('Goto', 'fax', 1);
      return 'handed over';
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
