import { createHash } from 'node:crypto';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CustomerDocument } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { modules } from '../asterisk/modules';
import { hasModule } from '../asterisk/program';
import {
  accountSections,
  globalSection,
  sourceSections,
  trunkSections,
  type Account,
} from '../asterisk/sipConfiguration';
import { defaultTrunk } from '../asterisk/Trunks';
import { keepDoing } from '../keepDoing';

const customersAtOnce = 100;

/** Keeps the accounts and the resellers' trunks in a file of Asterisk's own, so that 911 works without the agent. */
export function syncAccounts(agent: Agent): Promise<void> {
  const { manager, settings, program, routing } = agent;
  const { snapshot } = routing;
  const file = join(settings.folder, 'etc/accounts.conf');
  const present = new Set(modules.filter((name) => hasModule(program, name)));
  const digests = new WeakMap<CustomerDocument, string>();
  let seen: string | undefined;
  let loaded: string | undefined;

  function digestOf(customer: CustomerDocument): string {
    const digest =
      digests.get(customer) ??
      createHash('md5')
        .update(JSON.stringify(accountsOf(customer)))
        .digest('base64');
    digests.set(customer, digest);
    return digest;
  }

  /** Piece by piece, so that calls are planned in between. */
  function* sections(customers: CustomerDocument[]): Generator<string> {
    const { trunks } = routing;
    yield globalSection(snapshot.realm);
    for (const [name, { trunk }] of trunks.own) yield trunkSections(name, trunk);
    yield sourceSections('own', [...trunks.sources]);
    for (let at = 0; at < customers.length; at += customersAtOnce)
      yield customers
        .slice(at, at + customersAtOnce)
        .flatMap((document) => accountsOf(document, trunks.endpointOf(document.customer.partner_id)))
        .map((account) => accountSections(account, snapshot.realm, (name) => present.has(name)))
        .join('');
  }

  // Loading many accounts takes Asterisk seconds. Most changes touch none, and those that come meanwhile go together.
  return keepDoing(agent, { task: 'Loading accounts', everyMs: 50 }, async () => {
    const { version, realm, documents, isUsable } = snapshot;
    if (version === seen || !isUsable) return;
    const customers = [...documents.values()]
      .filter((document) => document.kind === 'customer')
      .filter(({ accounts }) => accounts.some(({ ha1 }) => ha1));
    const { own, sources } = routing.trunks;
    const wanted = JSON.stringify([realm, [...own], [...sources], customers.map(digestOf).sort()]);
    if (wanted !== loaded) {
      await writeFile(`${file}.new`, sections(customers), { mode: 0o600, flush: true });
      await rename(`${file}.new`, file);
      await manager.send({ Action: 'Reload', Module: 'res_pjsip.so' });
    }
    [seen, loaded] = [version, wanted];
  });
}

/** A disabled line or port stays, so that it can call 911. */
function accountsOf({ customer, lines, accounts }: CustomerDocument, trunk = defaultTrunk): Account[] {
  const numbers = new Map(lines.map(({ id, emergency_number }) => [id, emergency_number]));
  const shared = { customer_id: customer.id, trunk: trunk === defaultTrunk ? undefined : trunk };
  return accounts.flatMap(({ ha1, ...account }) =>
    ha1 ? { ...account, ...shared, ha1, e911: numbers.get(account.line_id) ?? null } : [],
  );
}
