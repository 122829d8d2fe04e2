import type { Agent } from '../Agent';
import type { Message } from '../asterisk/Manager';
import { keepDoing } from '../keepDoing';
import type { BodyOf } from '../Portal';

/** Asterisk says nothing when a phone renews its registration, and the shortest lasts a minute. */
const longestSilenceMs = 15_000;

/** Sends the portal the whole list whenever it may have changed. */
export function reportRegistrations(agent: Agent): Promise<void> {
  const { manager, portal } = agent;
  let dueAt = 0;
  manager.on('ready', () => (dueAt = 0));
  manager.on('event', ({ Event }) => Event === 'ContactStatus' && (dueAt = 0));

  return keepDoing(agent, { task: 'Reporting registrations', everyMs: 250 }, async () => {
    if (Date.now() < dueAt) return;
    dueAt = Date.now() + longestSilenceMs;
    try {
      await portal.put('registrations', (await manager.list('PJSIPShowContacts')).flatMap(registrationOf));
    } catch (error) {
      dueAt = 0;
      throw error;
    }
  });
}

/** The trunk is a contact too, but one that never expires. A phone that no longer answers is offline. */
export function registrationOf(contact: Message): BodyOf<'registrations', 'put'> {
  const { Endpoint: username, Uri: uri = '', UserAgent: user_agent, ExpirationTime: expiry } = contact;
  const [, ip, port] = /^sips?:(?:[^@]*@)?(\[[^\]]+\]|[^:;]+)(?::(\d+))?/.exec(uri) ?? [];
  if (!username || !ip || !(Number(expiry) > 0) || contact.Status === 'Unreachable') return [];
  const transport = /;transport=(\w+)/i.exec(uri)?.[1] ?? 'udp';
  const expires_at = new Date(Number(expiry) * 1000).toISOString();
  return [{ username, ip, port: Number(port ?? 5060), transport, user_agent, expires_at }];
}
