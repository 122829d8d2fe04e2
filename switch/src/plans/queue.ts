// The agent keeps the order itself. Asterisk's own queues would ring members past the paths that it counts.
import { planExit, planQueueRound, queueExit, type QueueExit, type StepOf } from '@patchbay/shared-routing';
import { musicClass } from '../asterisk/officeNames';
import type { Waiting } from '../live/LiveCalls';
import type { Call, Next } from './Call';
import { startRinging } from './dial';
import { stepId } from './enterStep';
import { whileUnrecorded } from './recording';

type Queue = StepOf<'queue'>;

const lookEveryMs = 400;
/** Between two tries, so that phones fall silent and whoever has declined is not rung again at once. */
const restMs = 3000;
const announceEveryMs = 45_000;

export async function joinQueue(call: Call, index: number, step: Queue): Promise<Next> {
  if (!beginWait(call, index, step, Date.now())) return undefined;
  await call.answer();
  return waitInQueue(call, index, step);
}

/** False if the queue has gone. */
function beginWait(call: Call, index: number, { group_id }: Queue, since: number): boolean {
  const queue = call.agent.routing.directory.group(group_id);
  if (!queue) return false;
  const { storyId } = call.live;
  const waiting = { queueId: queue.id, storyId, legId: `${stepId(call, index)}-wait`, since, announcedAt: 0 };
  call.hold({ waiting });
  call.report({
    ...aboutWait(waiting, 'started'),
    type: 'call.leg_started',
    reason: 'queue',
    customer_id: queue.customer.id,
    destination: { type: 'queue', id: queue.id, extension: queue.extension },
  });
  return true;
}

/** `pressed` is given if the members have just rung in vain: it is the key that ended that, or empty. */
export async function waitInQueue(call: Call, index: number, step: Queue, pressed?: string): Promise<Next> {
  const { channel, agent } = call;
  const customer = agent.routing.directory.group(step.group_id)?.customer;
  const music = customer ? musicClass(customer) : 'default';
  let ringAt = pressed === undefined ? 0 : Date.now() + restMs;
  call.hold({ lines: [] });
  call.stand('hangup');
  channel.set({ PB_STEP: index, PB_WAITED: 0 });
  await channel.run('StartMusicOnHold', music);

  for (let key = pressed; ; key = await channel.waitForKey(lookEveryMs)) {
    const { live } = call;
    if (!live.waiting) return undefined;
    // Whoever was waiting has handed their place to the party that they were talking to.
    if (live.waiting.storyId !== live.storyId) {
      call.report({ ...aboutWait(live.waiting, 'ended'), type: 'call.leg_ended', detail: 'handed_on' });
      if (beginWait(call, index, step, live.waiting.since)) continue;
      return undefined;
    }
    const secondsLeft = Math.ceil(step.max_s - (Date.now() - live.waiting.since) / 1000);
    const round = planQueueRound(call.run.origin, step.group_id, call.world);
    if (key && key === step.exit_key) return leave(call, step, 'pressed_key');
    if (secondsLeft <= 0) return leave(call, step, 'timed_out');
    if (round === 'no_members') return leave(call, step, round);

    const place = agent.calls.placeOf(live);
    if (place === 1 && round !== 'all_busy' && Date.now() >= ringAt) {
      const ringing = { ...round, timeout_s: Math.min(round.timeout_s, secondsLeft) };
      channel.set({ EXITCONTEXT: 'pressed' });
      const options = `m(${music})${step.exit_key ? 'd' : ''}`;
      if ((await startRinging(call, index, ringing, options)) === 'handed over') return 'handed over';
      call.hold({ lines: [] });
      ringAt = Date.now() + restMs;
    } else if (step.announce_position && Date.now() >= live.waiting.announcedAt + announceEveryMs) {
      call.hold({ waiting: { ...live.waiting, announcedAt: Date.now() } });
      if (await whileUnrecorded(call, () => announce(call, place, step.exit_key)))
        return leave(call, step, 'pressed_key');
      await channel.run('StartMusicOnHold', music);
    }
  }
}

/** Resolves to the exit key, if that cut it short. */
async function announce({ channel }: Call, place: number, exitKey = ''): Promise<string | undefined> {
  await channel.run('StopMusicOnHold');
  if (place === 1) return channel.play(['queue-youarenext'], exitKey);
  return (
    (await channel.play(['queue-thereare'], exitKey)) ??
    (await channel.speak('SAY NUMBER', place, exitKey)) ??
    (await channel.play(['queue-callswaiting'], exitKey))
  );
}

async function leave(call: Call, { group_id }: Queue, detail: QueueExit): Promise<Next> {
  const { waiting } = call.live;
  if (waiting) call.report({ ...aboutWait(waiting, 'ended'), type: 'call.leg_ended', detail });
  call.hold({ waiting: undefined });
  await call.channel.run('StopMusicOnHold');
  const exit = queueExit(call.world, group_id);
  return exit && call.follow(planExit(call.run.origin, exit, call.run.hops, call.world));
}

function aboutWait(
  { storyId: call_id, legId: leg_id }: Waiting,
  what: string,
): { id: string; at: string; call_id: string; leg_id: string } {
  return { id: `${call_id}:${leg_id}:leg-${what}`, at: new Date().toISOString(), call_id, leg_id };
}
