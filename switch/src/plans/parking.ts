// Taking a call that is not one's own: from the customer's lot, or from a colleague's ringing phone.
import type { StepOf } from '@patchbay/shared-routing';
import { accountOfChannel, musicClass, parkingLot, slotDevice } from '../asterisk/officeNames';
import { word } from '../asterisk/safe';
import type { Call, Next } from './Call';
import { ringingMark } from './dial';
import { ringBackIfFailed } from './transfer';

const notFound = 404;

/** Asterisk would silently use another slot in place of one that is taken. */
export async function park(
  call: Call,
  index: number,
  { customer_id, slots, max_s }: StepOf<'park'>,
): Promise<Next> {
  const { channel, agent } = call;
  const taken = await areTaken(call, customer_id, slots);
  const slot = slots.find((_, at) => !taken[at]);
  const customer = agent.routing.snapshot.customer(customer_id);
  if (!slot || !customer) return failToPark(call);

  call.stand('connected');
  channel.set({
    PARKINGDYNCONTEXT: parkingLot(customer_id),
    PARKINGEXTEN: slot,
    'CHANNEL(musicclass)': musicClass(customer),
    PB_LOT: parkingLot(customer_id),
    PB_OPTIONS: `t(${max_s})c(unparked,s,1)m(${musicClass(customer)})`,
    PB_STEP: index + ringingMark,
    PB_WAITED: 0,
  });
  await channel.run('Goto', 'park', 's', 1);
  return 'handed over';
}

export async function failToPark(call: Call): Promise<Next> {
  const ringsBack = ringBackIfFailed(call, undefined);
  if (!ringsBack) await call.refuse('busy', 486);
  return ringsBack;
}

export async function unpark(call: Call, { customer_id, slot }: StepOf<'unpark'>): Promise<void> {
  const [isTaken] = await areTaken(call, customer_id, [slot]);
  if (!isTaken) return call.refuse('call_failed', notFound);
  call.stand('connected');
  call.channel.set({ 'CHANNEL(hangup_handler_push)': 'left,s,1' });
  await call.finishWith('ParkedCall', parkingLot(customer_id), slot);
}

/** On success this channel takes the ringing one's place, and nothing more is heard of it here. */
export async function pickUp(call: Call, { accounts }: StepOf<'pickup'>): Promise<void> {
  const { channel } = call;
  // By their ids: Asterisk matches a name by its beginning, which another customer's username may share.
  const ringing = (await call.agent.manager.list('CoreShowChannels'))
    .filter(
      ({ Channel = '', ChannelStateDesc }) =>
        ChannelStateDesc !== 'Up' && accounts.includes(accountOfChannel(Channel)),
    )
    .map(({ Uniqueid = '' }) => word(Uniqueid));
  if (ringing.length > 0) {
    call.stand('connected');
    channel.set({ PB_PICKER: await channel.get('PB_ACCOUNT') });
    await call.finishWith('PickupChan', ringing.join('&'));
  }
  await call.refuse('call_failed', notFound);
}

async function areTaken({ channel }: Call, customerId: string, slots: number[]): Promise<boolean[]> {
  const states = await channel.getAll(
    ...slots.map((slot) => `DEVICE_STATE(${slotDevice(customerId, slot)})`),
  );
  return states.map((state) => state === 'INUSE');
}
