import type { StepOf } from '@patchbay/shared-routing';
import type { Call } from './Call';

/** `*72` and `*73` hold from the next call, whether or not the portal is there to be told. */
export async function setForwarding(
  call: Call,
  { line_id, destination: to }: StepOf<'forwarding'>,
): Promise<void> {
  const { agent, channel } = call;
  const [id, lineId, destination] = [`${call.id}:forwarding`, line_id ?? '', to ?? null];
  // In this order, since only the event's delivery ends the change's hold on the switch.
  agent.journal.note({
    id,
    type: 'forwarding.changed',
    at: new Date().toISOString(),
    line_id: lineId,
    destination,
  });
  agent.routing.forward(lineId, { eventId: id, destination });

  call.stand('connected');
  await call.finishWith('Answer');
  await channel.play(['silence/1', 'call-forwarding', destination ? 'activated' : 'de-activated']);
}
