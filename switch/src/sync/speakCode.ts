import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import type { AnswerOf } from '../Portal';

type CodeCommand = Extract<AnswerOf<'commands', 'get'>['commands'][number], { type: 'speak_code' }>;

/** Starts the call. It goes to the carrier even for a hosted number, since only the true holder may hear the code. */
export async function speakCode(
  { routing, manager }: Agent,
  { partner_id, from, to, code }: CodeCommand,
): Promise<void> {
  const trunk = routing.trunks.endpointOf(partner_id);
  if (!trunk) throw new Error('Its reseller has no trunk, and there is no PATCHBAY_TRUNK.');
  await manager.send({
    Action: 'Originate',
    Channel: `PJSIP/${word(to)}@${trunk}`,
    CallerID: `<${word(from ?? 'anonymous')}>`,
    Context: 'speak-code',
    Exten: word(code),
    Priority: '1',
    Timeout: '60000',
    Async: 'true',
  });
}
