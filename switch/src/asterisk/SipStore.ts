import { section, spelled } from './ini';
import { ifAbsent, type Manager } from './Manager';
import type { SipObject } from './sipObjects';

/** An account or a trunk. Its objects are made only if its digest is new. */
export interface Owner {
  name: string;
  digest: string;
  objects(): SipObject[];
}

const family = 'sip';
const ownersFamily = 'owners';
const ownersAtOnce = 25;

/** For sorcery.conf. */
export const storeMapping = section(
  'res_pjsip',
  Object.fromEntries(
    ['endpoint', 'aor', 'auth'].map((type) => [
      type,
      [`config,pjsip.conf,criteria=type=${type}`, `astdb,${family}`],
    ]),
  ),
);

/**
 * Keeps accounts and trunks in Asterisk's own database, where 911 finds them without the agent. Each is changed alone:
 * reloading a file of 20,000 holds up calls for many seconds.
 */
export class SipStore {
  /** By owner: its digest, and then its objects as `type/name`. */
  private stored: Map<string, string> | undefined;

  constructor(private readonly manager: Pick<Manager, 'send' | 'readFamily'>) {}

  /** An Asterisk that has crashed may have lost its last second. */
  forget(): void {
    this.stored = undefined;
  }

  async replaceAll(owners: Owner[]): Promise<void> {
    const stored = (this.stored ??= await this.manager.readFamily(ownersFamily));
    const names = new Set(owners.map(({ name }) => name));
    const gone = [...stored.keys()].filter((name) => !names.has(name));
    const changed = owners.filter(({ name, digest }) => !stored.get(name)?.startsWith(`${digest} `));
    // A trunk goes only once no account names it.
    const changes = [...changed, ...gone.map((name) => ({ name, digest: '', objects: () => [] }))];
    for (let at = 0; at < changes.length; at += ownersAtOnce)
      await Promise.all(changes.slice(at, at + ownersAtOnce).map((owner) => this.replace(stored, owner)));
  }

  /** Asterisk acts in the order of asking. The keys come first and the digest last, so nothing is ever cut short unnoted. */
  private async replace(stored: Map<string, string>, { name, digest, objects }: Owner): Promise<void> {
    const wanted = objects();
    const keys = wanted.map((object) => `${object.type}/${object.name}`);
    const stale =
      stored
        .get(name)
        ?.split(' ')
        .slice(1)
        .filter((key) => !keys.includes(key)) ?? [];
    const note = [digest, ...keys].join(' ');
    await Promise.all([
      this.put(ownersFamily, name, ['unfinished', ...keys, ...stale].join(' ')),
      ...stale.reverse().map((key) => this.remove(family, key)),
      ...wanted.map(({ type, name: Key, fields }) => this.put(`${family}/${type}`, Key, asJson(fields))),
      keys.length > 0 ? this.put(ownersFamily, name, note) : this.remove(ownersFamily, name),
    ]);
    if (keys.length > 0) stored.set(name, note);
    else stored.delete(name);
  }

  private put(Family: string, Key: string, Val: string): Promise<unknown> {
    return this.manager.send({ Action: 'DBPut', Family, Key, Val });
  }

  private remove(Family: string, Key: string): Promise<unknown> {
    return this.manager.send({ Action: 'DBDel', Family, Key }).catch(ifAbsent);
  }
}

function asJson(fields: SipObject['fields']): string {
  const given = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, spelled(value)]],
  );
  return JSON.stringify(Object.fromEntries(given));
}
