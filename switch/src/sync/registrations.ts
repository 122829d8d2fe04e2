import { isDeepStrictEqual } from 'node:util';
import type { Agent } from '../Agent';
import type { Message } from '../asterisk/Manager';
import { keepDoing } from '../keepDoing';
import type { BodyOf } from '../Portal';

/** Asterisk says nothing when a phone renews its registration, and the shortest lasts a minute. */
const longestSilenceMs = 15_000;
/** The whole list puts right whatever the portal has lost or got wrong. */
const wholeEveryMs = 10 * 60_000;

type Registrations = BodyOf<'registrations', 'put'>;

/** By username: the registrations, and the account that they were reported under. */
type Reported = Map<string, { own: Registrations; account: unknown }>;

/** Sends the portal the whole list, and from then on what has changed. */
export function reportRegistrations(agent: Agent): Promise<void> {
  const { manager, portal, routing } = agent;
  let [dueAt, wholeDueAt] = [0, 0];
  let reported: Reported = new Map();
  manager.on('ready', () => (dueAt = 0));
  manager.on('event', ({ Event }) => Event === 'ContactStatus' && (dueAt = 0));

  return keepDoing(agent, { task: 'Reporting registrations', everyMs: 250 }, async () => {
    if (Date.now() < dueAt) return;
    dueAt = Date.now() + longestSilenceMs;
    try {
      const all = (await manager.list('PJSIPShowContacts')).flatMap(registrationOf);
      const present = byUsername(all, (username) => routing.snapshot.account(username));
      if (Date.now() < wholeDueAt) {
        await portal.post('registrations/changes', changesBetween(reported, present));
      } else {
        await portal.put('registrations', all);
        wholeDueAt = Date.now() + wholeEveryMs;
      }
      reported = present;
    } catch (error) {
      [dueAt, wholeDueAt] = [0, 0];
      throw error;
    }
  });
}

export function byUsername(all: Registrations, accountOf: (username: string) => unknown): Reported {
  const grouped: Reported = new Map();
  for (const registration of all) {
    const { username } = registration;
    grouped.set(username, {
      own: [...(grouped.get(username)?.own ?? []), registration],
      account: accountOf(username),
    });
  }
  return grouped;
}

/** A new account object counts as a change, since the portal takes a port offline when it is disabled. */
export function changesBetween(before: Reported, now: Reported): BodyOf<'registrations/changes'> {
  const changed = [...now].filter(([username, { own, account }]) => {
    const known = before.get(username);
    return !known || known.account !== account || !isDeepStrictEqual(known.own, own);
  });
  return {
    online: changed.flatMap(([, { own }]) => own),
    offline: [...before.keys()].filter((username) => !now.has(username)),
  };
}

/** The trunk is a contact too, but one that never expires. A phone that no longer answers is offline. */
export function registrationOf(contact: Message): Registrations {
  const { Endpoint: username, Uri: uri = '', UserAgent: user_agent, ExpirationTime: expiry } = contact;
  const [, ip, port] = /^sips?:(?:[^@]*@)?(\[[^\]]+\]|[^:;]+)(?::(\d+))?/.exec(uri) ?? [];
  if (!username || !ip || !(Number(expiry) > 0) || contact.Status === 'Unreachable') return [];
  const transport = /;transport=(\w+)/i.exec(uri)?.[1] ?? 'udp';
  const expires_at = new Date(Number(expiry) * 1000).toISOString();
  return [{ username, ip, port: Number(port ?? 5060), transport, user_agent, expires_at }];
}
