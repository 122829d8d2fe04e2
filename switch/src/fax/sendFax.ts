import { writeFile } from 'node:fs/promises';
import { barTo, senderOf } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import { cacheFile } from '../files';
import { packDetails } from '../outbox/eventsOf';
import { Refusal, type AnswerOf } from '../Portal';
import { messageOf } from '../SwitchError';
import { originateOutsideFax } from './originateFax';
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
  const { settings, portal, routing, calls } = agent;
  const file = cacheFile(settings, `${call_id}.tif`);
  const document = await portal.download(`media/${word(media_id)}?as=pdf`);
  await writeFile(file, await toFaxImage(document, agent.stopping), { mode: 0o600 });

  await routing.catchUp();
  const line = routing.snapshot.line(line_id);
  const trunk = line && routing.trunks.endpointOf(line.customer.partner_id);
  if (!trunk) throw new Unfaxable('The phone system has no connection to the outside.');
  if (barTo(calls.stateFor(call_id), senderOf(line), to))
    throw new Unfaxable('This account may not call that number now.');

  const variables = [`PB_FAX_FILE=${file}`, `PB_DETAILS=${packDetails({ sending: id })}`];
  // No account places it, so the portal finds the line by its number.
  await originateOutsideFax(agent, {
    id: call_id,
    sender: senderOf(line),
    trunk,
    endpoint: 'fax',
    from,
    to,
    forwards: 0,
    variables,
  });
}
