import {
  barTo,
  handlingOf,
  hasFreeForward,
  isReachable,
  ownLeg,
  type FaxHandling,
  type RoutingLine,
} from '@patchbay/shared-routing';
import { spelled } from '../asterisk/ini';
import { contactsOf, displayName, word } from '../asterisk/safe';
import { endpointToRing } from '../asterisk/sipObjects';
import type { LiveCall } from '../live/LiveCalls';
import { senderFor } from '../live/reasonToEnd';
import { packLeg } from '../outbox/legEvents';
import { imageOf, type HeldFax } from './heldFaxes';
import type { Courier } from './passOnFaxes';

/** A call that can be started now, or that the line has no path free for it, or that it cannot be made at all. */
type Route = { start(): Promise<void> } | 'busy' | 'none';

interface Attempt {
  id: string;
  holds: Partial<LiveCall>;
  handling: FaxHandling;
  origination: Record<'Channel' | 'CallerID' | 'Context', string>;
  variables: string[];
}

export async function routeOfFax(agent: Courier, fax: HeldFax, id: string): Promise<Route> {
  const line = agent.routing.snapshot.line(fax.line_id);
  if (!line) return 'none';
  return fax.to ? toNumber(agent, fax, line, fax.to, id) : toMachine(agent, fax, line, id);
}

/** The line's rights are those that it has now, not when it dialed. */
function toNumber(agent: Courier, fax: HeldFax, line: RoutingLine, to: string, id: string): Route {
  const { routing, calls, journal } = agent;
  const payer = { customer_id: line.customer.id, line_id: line.id };
  const sender = senderFor(routing.snapshot, payer);
  const trunk = routing.trunks.endpointOf(line.customer.partner_id);
  const live = calls.stateFor(id);
  if (!sender || !trunk || !line.outgoing_fax_machine || barTo(live, sender, to)) return 'none';
  if (!hasFreeForward(live, sender)) return 'busy';

  const { caller_id, is_withheld } = ownLeg(sender, { number: fax.from, name: '' });
  const attempt = {
    id,
    holds: { onward: { ...payer, forwards: 1 } },
    handling: handlingOf(line).fax.outgoing,
    origination: {
      Channel: `PJSIP/${word(to)}@${trunk}`,
      CallerID: `<${word(caller_id.number)}>`,
      Context: 'fax-out',
    },
    variables: [
      `PB_TO=${word(to)}`,
      `PB_LEG=${packLeg('outbound', payer.customer_id, line.id)}`,
      `CONNECTEDLINE(pres,i)=${is_withheld ? 'prohib' : 'allowed'}`,
      'PB_RESULT=fax_out',
      'CHANNEL(hangup_handler_push)=finished\\,s\\,1',
    ],
  };
  return {
    async start() {
      const { endpoint, from } = fax;
      const at = new Date().toISOString();
      await originate(agent, fax, attempt);
      journal.note({
        id: `${id}:started`,
        type: 'call.started',
        at,
        call_id: id,
        endpoint,
        from,
        to,
        is_fax: true,
      });
    },
  };
}

/** The log has the call that brought the fax, and not this one. */
async function toMachine(agent: Courier, fax: HeldFax, line: RoutingLine, id: string): Promise<Route> {
  if (line.status !== 'enabled' || !isReachable(line.customer)) return 'none';
  const Channel = await firstContactOf(agent, line);
  if (!Channel) return 'none';
  if (agent.calls.stateFor(id).calls(line.id) >= line.call_paths) return 'busy';
  const attempt = {
    id,
    holds: { lines: [line.id] },
    handling: handlingOf(line).fax.incoming,
    origination: {
      Channel,
      CallerID: `"${displayName(fax.from_name)}" <${word(fax.from)}>`,
      Context: 'send-fax',
    },
    variables: ['CHANNEL(hangup_handler_push)=ended\\,s\\,1'],
  };
  return { start: () => originate(agent, fax, attempt) };
}

async function firstContactOf({ routing, manager }: Courier, line: RoutingLine): Promise<string | undefined> {
  for (const account of line.accounts.flatMap((username) => routing.snapshot.account(username) ?? [])) {
    const name = word(account.username);
    const [listed] = await manager.send({ Action: 'Getvar', Variable: `PJSIP_DIAL_CONTACTS(${name})` });
    const [first] = contactsOf(name, listed?.Value ?? '', endpointToRing(account, handlingOf(line))).split(
      '&',
    );
    if (first) return first;
  }
  return undefined;
}

async function originate(
  { settings, calls, manager }: Courier,
  fax: HeldFax,
  attempt: Attempt,
): Promise<void> {
  const { id, holds, handling, origination, variables } = attempt;
  calls.put({
    id,
    channelId: id,
    storyId: id,
    startedAt: Date.now(),
    endpoint: 'fax',
    owners: [],
    lines: [],
    ...holds,
  });
  await manager.send({
    Action: 'Originate',
    ...origination,
    ChannelId: id,
    Exten: 's',
    Priority: '1',
    Timeout: '60000',
    Async: 'true',
    Variable: [
      `PB_FAX_FILE=${imageOf(settings, fax)}`,
      `PB_FAX_HELD=${fax.callId}`,
      `PB_FAX_OPTIONS=${handling.asksForT38 ? 'z' : ''}`,
      `FAXOPT(ecm)=${spelled(handling.correctsErrors)}`,
      ...variables,
    ],
  });
}
