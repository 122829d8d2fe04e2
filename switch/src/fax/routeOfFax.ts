import {
  barTo,
  handlingOf,
  hasFreeForward,
  isReachable,
  type FaxHandling,
  type RoutingLine,
} from '@patchbay/shared-routing';
import { spelled } from '../asterisk/ini';
import { displayName, word } from '../asterisk/safe';
import { addressesToRing } from '../asterisk/sipObjects';
import { senderFor } from '../live/reasonToEnd';
import { imageOf, type HeldFax } from './heldFaxes';
import { originateFax, originateOutsideFax } from './originateFax';
import type { Courier } from './passOnFaxes';

/** A call that can be started now, or that the line has no path free for it, or that it cannot be made at all. */
type Route = { start(): Promise<void> } | 'busy' | 'none';

export async function routeOfFax(agent: Courier, fax: HeldFax, id: string): Promise<Route> {
  const line = agent.routing.snapshot.line(fax.line_id);
  if (!line) return 'none';
  return fax.to ? toNumber(agent, fax, line, fax.to, id) : toMachine(agent, fax, line, id);
}

/** The rights of the line, and of the machine's account, are those that they have now, not when it dialed. */
function toNumber(agent: Courier, fax: HeldFax, line: RoutingLine, to: string, id: string): Route {
  const { snapshot, trunks } = agent.routing;
  const { endpoint, from } = fax;
  const sender = senderFor(snapshot, { customer_id: line.customer.id, line_id: line.id });
  const trunk = trunks.endpointOf(line.customer.partner_id);
  const live = agent.calls.stateFor(id);
  const mayFax = line.outgoing_fax_machine && line.accounts.includes(endpoint);
  if (!sender || !trunk || !mayFax || barTo(live, sender, to)) return 'none';
  if (!hasFreeForward(live, sender)) return 'busy';

  const variables = variablesOf(agent, fax, handlingOf(line).fax.outgoing);
  return {
    start: () =>
      originateOutsideFax(agent, { id, sender, trunk, endpoint, from, to, forwards: 1, variables }),
  };
}

/** The log has the call that brought the fax, and not this one. */
async function toMachine(agent: Courier, fax: HeldFax, line: RoutingLine, id: string): Promise<Route> {
  if (line.status !== 'enabled' || !isReachable(line.customer)) return 'none';
  const address = await firstContactOf(agent, line);
  if (!address) return 'none';
  if (agent.calls.stateFor(id).calls(line.id) >= line.call_paths) return 'busy';
  const origination = {
    id,
    holds: { lines: [line.id] },
    dial: {
      Channel: 'Local/s@fax-machine/n',
      CallerID: `"${displayName(fax.from_name)}" <${word(fax.from)}>`,
      Context: 'fax-to-machine',
    },
    variables: [
      ...variablesOf(agent, fax, handlingOf(line).fax.incoming),
      `PB_DIAL=${address}`,
      'CHANNEL(hangup_handler_push)=ended\\,s\\,1',
    ],
  };
  return { start: () => originateFax(agent, origination) };
}

async function firstContactOf({ routing, manager }: Courier, line: RoutingLine): Promise<string | undefined> {
  for (const account of line.accounts.flatMap((username) => routing.snapshot.account(username) ?? [])) {
    const [listed] = await manager.send({
      Action: 'Getvar',
      Variable: `PJSIP_DIAL_CONTACTS(${word(account.username)})`,
    });
    const [first] = addressesToRing(account, handlingOf(line), listed?.Value ?? '').split('&');
    if (first) return first;
  }
  return undefined;
}

function variablesOf({ settings }: Courier, fax: HeldFax, handling: FaxHandling): string[] {
  return [
    `PB_FAX_FILE=${imageOf(settings, fax)}`,
    `PB_FAX_HELD=${fax.callId}`,
    `PB_FAX_OPTIONS=${handling.asksForT38 ? 'z' : ''}`,
    `FAXOPT(ecm)=${spelled(handling.correctsErrors)}`,
  ];
}
