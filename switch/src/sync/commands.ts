import type { Agent } from '../Agent';
import { word } from '../asterisk/safe';
import { FaxLimiter } from '../fax/FaxLimiter';
import { sendFax } from '../fax/sendFax';
import { keepDoing } from '../keepDoing';
import { messageOf } from '../SwitchError';
import { notifyEvent } from './notifyEvent';
import { speakCode } from './speakCode';

export function obeyCommands(agent: Agent): Promise<void> {
  const { portal, manager, log } = agent;
  const faxes = new FaxLimiter();

  return keepDoing(agent, { task: 'Fetching commands' }, async () => {
    const done: string[] = [];
    for (const command of (await portal.poll('commands')).commands) {
      if (command.type === 'send_fax') {
        // It must not be in the way of a reboot, for which someone is waiting.
        void faxes.take(command, () => sendFax(agent, command));
        continue;
      }
      if (command.type === 'speak_code') {
        await speakCode(agent, command).then(
          () => done.push(command.id),
          (error: unknown) => log(`Could not call ${command.to} with a code: ${messageOf(error)}`),
        );
        continue;
      }
      const { id, username, contact, brand_name, action } = command;
      const phone: Record<string, string> = contact
        ? {
            URI: `sip:${word(username)}@${word(contact.ip)}:${contact.port ?? 5060};transport=${word(contact.transport ?? 'udp')}`,
          }
        : { Endpoint: word(username) };
      await manager
        .send({
          Action: 'PJSIPNotify',
          ...phone,
          Variable: `Event=${notifyEvent(brand_name, action)}`,
        })
        .then(
          () => done.push(id),
          (error: unknown) => log(`Could not ${action} ${username}: ${messageOf(error)}`),
        );
    }
    if (done.length > 0) await portal.post('commands/ack', { ids: done });
  });
}
