// Each event is noted before its change is made, since only its delivery ends the change's hold on the switch.
import type { StepOf } from '@patchbay/shared-routing';
import type { Call } from './Call';

export async function setForwarding(call: Call, step: StepOf<'forwarding'>): Promise<void> {
  const { journal, routing } = call.agent;
  const [id, line_id, destination] = [`${call.id}:forwarding`, step.line_id ?? '', step.destination ?? null];
  journal.note({ id, type: 'forwarding.changed', at: new Date().toISOString(), line_id, destination });
  routing.change({ eventId: id, type: 'forwarding', line_id, destination });
  await confirm(
    call,
    call.prompt('call-forwarding'),
    call.prompt(destination ? 'activated' : 'de-activated'),
  );
}

export async function changeOffice(call: Call, step: StepOf<'change'>): Promise<void> {
  const { journal, routing } = call.agent;
  const [id, line_id, { change }] = [`${call.id}:office`, step.line_id ?? '', step];
  journal.note({ id, type: 'office.changed', at: new Date().toISOString(), line_id, change });
  routing.change({ eventId: id, line_id, ...change });
  if (change.type === 'queues')
    await confirm(call, change.is_signed_in ? 'agent-loginok' : 'agent-loggedoff');
  else await confirm(call, call.prompt(change.closed_on ? 'closed' : 'reopened'));
}

async function confirm(call: Call, ...prompts: string[]): Promise<void> {
  call.stand('connected');
  await call.finishWith('Answer');
  await call.channel.play(['silence/1', ...prompts]);
}
