// Asterisk parks, retrieves and joins calls without asking. These legs only tell the story: none of them is paid for.
import type { Destination, RoutingLine } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Message } from '../asterisk/Manager';
import { accountOfChannel, accountOfDialString } from '../asterisk/officeNames';
import { ifRoom } from '../files';

interface HandOver {
  call_id?: string;
  leg_id: string;
  reason: 'park' | 'pickup' | 'transfer';
  line: RoutingLine | undefined;
  /** The line itself, unless given. */
  destination?: Destination;
  detail?: string;
  isAnswered: boolean;
}

export function tellHandOvers(agent: Agent): void {
  agent.manager.on('event', (event) => {
    const {
      call_id,
      leg_id = '',
      reason,
      line,
      destination,
      detail,
      isAnswered,
    } = handOverIn(agent, event) ?? {};
    if (!call_id || !reason || !line) return;
    const about = { at: new Date().toISOString(), call_id, leg_id };
    const by = { customer_id: line.customer.id, line_id: reason === 'pickup' ? null : line.id };
    ifRoom(() => {
      agent.journal.note({
        ...{ id: `${leg_id}:leg-started`, type: 'call.leg_started', ...about, ...by, reason, detail },
        destination: destination ?? { type: 'line', id: line.id },
      });
      if (isAnswered)
        agent.journal.note({ id: `${leg_id}:leg-answered`, type: 'call.leg_answered', ...about });
    });
  });
}

function handOverIn({ routing: { snapshot }, calls }: Agent, event: Message): HandOver | undefined {
  const lineOn = (channel = '', accountOf = accountOfChannel): RoutingLine | undefined =>
    snapshot.line(snapshot.account(accountOf(channel))?.line_id ?? '');
  const parked = { call_id: event.ParkeeLinkedid, detail: event.ParkingSpace };
  switch (event.Event) {
    case 'ParkedCall':
    case 'ParkedCallSwap': {
      const leg_id = `${event.ParkeeUniqueid}-parked-${Date.now()}`;
      return {
        ...parked,
        leg_id,
        reason: 'park',
        line: lineOn(event.ParkerDialString, accountOfDialString),
        isAnswered: false,
      };
    }
    case 'UnParkedCall':
      return {
        ...parked,
        leg_id: event.RetrieverUniqueid ?? '',
        reason: 'pickup',
        line: lineOn(event.RetrieverChannel),
        isAnswered: true,
      };
    case 'AttendedTransfer': {
      const { answerer, carried } = calls.get(event.TransferTargetUniqueid ?? '') ?? {};
      const second = calls.get(event.SecondTransfererUniqueid ?? '')?.run;
      const number = carried?.number ?? second?.dialed;
      if (event.Result !== 'Success' || second?.plan.steps[0]?.type === 'park') return undefined;
      const line = lineOn(event.OrigTransfererChannel);
      const isColleague = answerer && answerer.customer_id === line?.customer.id;
      return {
        call_id: event.TransfereeLinkedid,
        leg_id: `${event.SecondTransfererUniqueid}-joined`,
        reason: 'transfer',
        line,
        destination: isColleague
          ? { type: 'line', id: answerer.line_id }
          : { type: 'number', number: number ?? '' },
        detail: 'attended',
        isAnswered: Boolean(answerer ?? carried),
      };
    }
    default:
      return undefined;
  }
}
