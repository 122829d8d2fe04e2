import { originOf, parseReportedNumber, type NewCall, type RoutedCall } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Channel } from '../asterisk/Channel';
import { isTrunk } from '../asterisk/Trunks';
import { Call } from './Call';

/** What Asterisk says of a call that has just come. */
export async function readCall({ routing: { trunks } }: Agent, channel: Channel): Promise<NewCall> {
  const [source, dialed, name] = [channel.fact('arg_1'), channel.fact('dnid'), channel.fact('calleridname')];
  const call = { from: channel.fact('callerid'), from_name: name === 'unknown' ? '' : name, to: dialed };
  if (!isTrunk(source)) return { ...call, endpoint: source };

  const isToContact = trunks.isLogin(dialed) || !parseReportedNumber(dialed);
  const inHeader = isToContact
    ? /sips?:(\+?\d+)[@;]/.exec(await channel.get('CHANNEL(pjsip,local_uri)'))?.[1]
    : undefined;
  return { ...call, to: inHeader ?? dialed, endpoint: 'trunk', trunk_of: trunks.ownerOf(source) };
}

/** Reports a call that has been planned. It does not wait, so that the call has its paths before the next is planned. */
export function startCall(
  agent: Agent,
  channel: Channel,
  id: string,
  asked: NewCall,
  plan: RoutedCall,
): Call {
  const { directory } = agent.routing;
  const { endpoint, to: dialed, trunk_of } = asked;
  const startedAt = Date.now();
  const line = directory.line(directory.account(endpoint)?.line_id ?? '');
  const caller = line && { customer_id: line.customer.id, line_id: line.id };
  const run = { plan, origin: originOf(asked, plan, directory), dialed: plan.call.to, plans: 0, hops: 0 };
  const call = new Call(agent, channel, {
    id,
    channelId: id,
    storyId: id,
    startedAt,
    endpoint,
    run,
    caller,
    owners: [],
    lines: [],
  });
  const at = new Date(startedAt).toISOString();
  call.report({
    id: `${id}:started`,
    type: 'call.started',
    at,
    call_id: id,
    endpoint,
    dialed,
    trunk_of,
    ...plan.call,
  });
  return call;
}
