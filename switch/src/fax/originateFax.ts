import { ownLeg, type Sender } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import type { LiveCall } from '../live/LiveCalls';
import { packLeg } from '../outbox/legEvents';

type Originator = Pick<Agent, 'calls' | 'manager' | 'journal'>;

interface Origination {
  id: string;
  holds: Partial<LiveCall>;
  dial: Record<'Channel' | 'CallerID' | 'Context', string>;
  variables: string[];
}

interface OutsideFax {
  id: string;
  sender: Sender;
  trunk: string;
  /** The account that sent it, or `fax` if the portal did. */
  endpoint: string;
  from: string | null;
  to: string;
  /** How many of the calls that its line may pass on it takes up. */
  forwards: number;
  variables: string[];
}

/** Starts a call that the switch itself makes, to send a fax. */
export async function originateFax(
  { calls, manager }: Originator,
  { id, holds, dial, variables }: Origination,
): Promise<void> {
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
    ...dial,
    ChannelId: id,
    Exten: 's',
    Priority: '1',
    Timeout: '60000',
    Async: 'true',
    Variable: variables,
  });
}

/** The same through a trunk, at a line's cost, and reported. */
export async function originateOutsideFax(agent: Originator, fax: OutsideFax): Promise<void> {
  const { id, sender, trunk, endpoint, from, to, forwards } = fax;
  const { customer_id, caller_id, is_withheld } = ownLeg(sender, { number: from ?? 'anonymous', name: '' });
  const line_id = sender.line?.id ?? null;
  const at = new Date().toISOString();
  await originateFax(agent, {
    id,
    holds: { onward: { customer_id, line_id, forwards } },
    dial: {
      Channel: `PJSIP/${word(to)}@${trunk}`,
      CallerID: `<${word(caller_id.number)}>`,
      Context: 'fax-out',
    },
    variables: [
      ...fax.variables,
      `PB_TO=${word(to)}`,
      `PB_LEG=${packLeg('outbound', customer_id, line_id)}`,
      `CONNECTEDLINE(pres,i)=${is_withheld ? 'prohib' : 'allowed'}`,
      'PB_RESULT=fax_out',
      'CHANNEL(hangup_handler_push)=finished\\,s\\,1',
    ],
  });
  agent.journal.note({
    id: `${id}:started`,
    type: 'call.started',
    at,
    call_id: id,
    endpoint,
    from,
    to,
    is_fax: true,
  });
}
