import { writeFile } from 'node:fs/promises';
import { barTo, ownLeg, senderOf } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import { cacheFile } from '../files';
import { packDetails } from '../outbox/eventsOf';
import { packLeg } from '../outbox/legEvents';
import { Refusal, type AnswerOf } from '../Portal';
import { messageOf } from '../SwitchError';
import { toFaxImage, Unfaxable } from './toFaxImage';

type FaxCommand = Extract<AnswerOf<'commands', 'get'>['commands'][number], { type: 'send_fax' }>;

/** Starts the call, or reports why it could not. Asterisk reports how the call went. It never rejects. */
export async function sendFax(agent: Agent, command: FaxCommand): Promise<void> {
  const call_id = `fax-${word(command.id)}`;
  try {
    await place(agent, command, call_id);
  } catch (error) {
    const cause = error instanceof Unfaxable && error.cause ? ` (${messageOf(error.cause)})` : '';
    agent.log(`Could not send ${call_id}: ${messageOf(error)}${cause}`);
    const isForSender = error instanceof Unfaxable || error instanceof Refusal;
    agent.journal.note({
      id: `${call_id}:fax`,
      type: 'fax.result',
      at: new Date().toISOString(),
      fax_id: command.id,
      delivered: false,
      reason: isForSender
        ? error.message
        : 'A fault in the phone system kept it from being sent. Send it again.',
    });
  }
}

async function place(
  agent: Agent,
  { id, line_id, from, to, media_id }: FaxCommand,
  call_id: string,
): Promise<void> {
  const { settings, portal, manager, journal, routing, calls } = agent;
  const file = cacheFile(settings, `${call_id}.tif`);
  const document = await portal.download(`media/${word(media_id)}?as=pdf`);
  await writeFile(file, await toFaxImage(document, agent.stopping), { mode: 0o600 });

  await routing.catchUp();
  const line = routing.snapshot.line(line_id);
  const trunk = line && routing.trunks.endpointOf(line.customer.partner_id);
  if (!trunk) throw new Unfaxable('The phone system has no connection to the outside.');
  if (barTo(calls.stateFor(call_id), senderOf(line), to))
    throw new Unfaxable('This account may not call that number now.');
  const { customer_id, caller_id, is_withheld } = ownLeg(senderOf(line), {
    number: from ?? 'anonymous',
    name: '',
  });

  const startedAt = Date.now();
  const at = new Date(startedAt).toISOString();
  calls.put({
    id: call_id,
    channelId: call_id,
    storyId: call_id,
    startedAt,
    endpoint: 'fax',
    owners: [],
    lines: [],
    onward: { customer_id, line_id, forwards: 0 },
  });
  await manager.send({
    Action: 'Originate',
    Channel: `PJSIP/${word(to)}@${trunk}`,
    ChannelId: call_id,
    CallerID: `<${word(caller_id.number)}>`,
    Context: 'fax-out',
    Exten: 's',
    Priority: '1',
    Timeout: '60000',
    Async: 'true',
    Variable: [
      `PB_FAX_FILE=${file}`,
      `PB_TO=${word(to)}`,
      `PB_LEG=${packLeg('outbound', customer_id, line_id)}`,
      `CONNECTEDLINE(pres,i)=${is_withheld ? 'prohib' : 'allowed'}`,
      'PB_RESULT=fax_out',
      `PB_DETAILS=${packDetails({ sending: id })}`,
      'CHANNEL(hangup_handler_push)=finished\\,s\\,1',
    ],
  });
  // No account places it, so the portal finds the line by its number.
  journal.note({
    id: `${call_id}:started`,
    type: 'call.started',
    at,
    call_id,
    endpoint: 'fax',
    from,
    to,
    is_fax: true,
  });
}
