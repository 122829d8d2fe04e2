import { handlingOf, type StepOf } from '@patchbay/shared-routing';
import { spelled } from '../asterisk/ini';
import { holdFax } from '../fax/heldFaxes';
import type { Call } from './Call';

/** On top of the ringing, since Asterisk counts from before that. */
const listeningSeconds = 20;

export async function receiveFax(call: Call, step: StepOf<'fax'>): Promise<'handed over'> {
  expectFax(call, step);
  await call.channel.run('Goto', 'fax', 1);
  return 'handed over';
}

/** Once the call is answered, by a person or by voicemail, a fax tone makes Asterisk take it from them. */
export async function listenForFax(call: Call, { on, timeout_s }: StepOf<'dial'>): Promise<void> {
  const step = on.fax === undefined ? undefined : call.plan.steps[on.fax];
  if (!step || (await call.channel.get('PB_FAX_FILE'))) return;
  // Otherwise it is a refusal, which is what [fax-in] makes of a fax that has no file.
  if (step.type === 'fax') expectFax(call, step);
  call.channel.set({ 'FAXOPT(faxdetect)': `cng,${timeout_s + listeningSeconds}` });
}

function expectFax(call: Call, { reason, line_id, to }: StepOf<'fax'>): void {
  const { channel, agent, id, line } = call;
  if (reason === 'intercept') return channel.set({ PB_FAX_FILE: call.expectMessage(line_id, 'tif') });
  const { number: from, name: from_name } = call.run.origin.caller;
  const fax = { callId: id, line_id: line_id ?? '', from, from_name, to, endpoint: call.live.endpoint };
  channel.set({ PB_FAX_FILE: holdFax(agent.settings, fax), PB_FAX_HELD: id });
  if (to && line) channel.set({ 'FAXOPT(ecm)': spelled(handlingOf(line).fax.outgoing.correctsErrors) });
}
