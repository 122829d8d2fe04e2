import type { Language } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { ifAbsent } from '../asterisk/Manager';
import { keepDoing } from '../keepDoing';
import { dropFax, hasPages, heldFaxes, moveToInbox, noteFax, type HeldFax } from './heldFaxes';
import { routeOfFax } from './routeOfFax';

const mostTries = 5;
const betweenTriesMs = 60_000;
/** Where the dialplan notes, in Asterisk's database, the faxes that are `received` whole, and then `sent`. */
const Family = 'faxed';

/** Stands for the sender's name in the inbox. */
const unsent: Record<Language, string> = { en: 'Not sent to', es: 'No se envió a' };

export type Courier = Pick<Agent, 'settings' | 'calls' | 'manager' | 'routing' | 'journal'>;

export function passOnFaxes(agent: Agent): Promise<void> {
  return keepDoing(agent, { task: 'Passing on faxes', everyMs: 500 }, async () => {
    if (!agent.manager.isConnected || !agent.routing.snapshot.isUsable) return;
    for (const fax of heldFaxes(agent.settings)) await passOn(agent, fax, Date.now());
  });
}

/** Takes a fax one step further. It is deleted only once it has got through, or is on its way to the inbox. */
export async function passOn(agent: Courier, fax: HeldFax, now: number): Promise<void> {
  const { settings, calls, manager, routing } = agent;
  const { callId, tries = 0, triedAt = 0 } = fax;
  const idOfTry = (count: number): string => `fax-${callId}-${count}`;
  if (calls.get(callId) ?? calls.get(idOfTry(tries))) return;
  if (!hasPages(settings, fax)) return dropFax(settings, fax);
  const stage = (await manager.readFamily(Family)).get(callId);
  const forget = async (): Promise<void> =>
    void (await manager.send({ Action: 'DBDel', Family, Key: callId }).catch(ifAbsent));
  if (stage === 'sent') {
    dropFax(settings, fax);
    return forget();
  }
  if (tries < mostTries && now < triedAt + betweenTriesMs) return;

  // Part of a fax is not passed on: its machine saw the error, and sends all of it again.
  const route =
    stage === 'received' && tries < mostTries ? await routeOfFax(agent, fax, idOfTry(tries + 1)) : 'none';
  if (route === 'none') {
    const language = routing.snapshot.line(fax.line_id)?.customer.language ?? 'en';
    moveToInbox(settings, fax, fax.to ? `${unsent[language]} ${fax.to}` : fax.from_name);
    return forget();
  }
  if (route === 'busy') return;
  noteFax(settings, { ...fax, tries: tries + 1, triedAt: now });
  await route.start();
}
