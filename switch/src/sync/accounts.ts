import { createHash } from 'node:crypto';
import type { CustomerDocument } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { loadFile } from '../asterisk/loadFile';
import { modules } from '../asterisk/modules';
import { musicClass } from '../asterisk/officeNames';
import { hasModule } from '../asterisk/program';
import { globalSection, registrationSection, sourceSections } from '../asterisk/sipConfiguration';
import {
  accountObjects,
  handlingAt,
  trunkObjects,
  type Account,
  type SipObject,
} from '../asterisk/sipObjects';
import { SipStore, type Owner } from '../asterisk/SipStore';
import { defaultTrunk } from '../asterisk/Trunks';
import { keepDoing } from '../keepDoing';

const customersAtOnce = 100;

/** Keeps Asterisk's accounts, and the resellers' trunks, true to the snapshot. */
export function syncAccounts(agent: Agent): Promise<void> {
  const { manager, program, routing } = agent;
  const { snapshot } = routing;
  const store = new SipStore(manager);
  const present = new Set(modules.filter((name) => hasModule(program, name)));
  const known = new WeakMap<CustomerDocument, { basis: string; owners: Owner[] }>();
  let seen: string | undefined;
  manager.on('ready', () => {
    store.forget();
    seen = undefined;
  });

  /** A customer's are worked out again only when something that they follow from has changed. */
  function ownersIn(document: CustomerDocument): Owner[] {
    const { realm } = snapshot;
    const trunk = routing.trunks.endpointOf(document.customer.partner_id) ?? defaultTrunk;
    const basis = `${realm} ${trunk}`;
    const kept = known.get(document);
    if (kept?.basis === basis) return kept.owners;
    const owners = accountsOf(document, trunk).map((account) =>
      ownerOf(account.username, () => accountObjects(account, realm, (name) => present.has(name))),
    );
    known.set(document, { basis, owners });
    return owners;
  }

  return keepDoing(agent, { task: 'Loading accounts', everyMs: 50 }, async () => {
    const { version, realm, documents, isUsable } = snapshot;
    if (version === seen || !isUsable || !manager.isConnected) return;
    const { own, sources } = routing.trunks;
    const owners = [...own].map(([name, { trunk }]) => ownerOf(name, () => trunkObjects(name, trunk)));
    let worked = 0;
    for (const document of [...documents.values()].filter((each) => each.kind === 'customer')) {
      // So that calls are planned in between.
      if (!known.has(document) && ++worked % customersAtOnce === 0) await new Promise(setImmediate);
      owners.push(...ownersIn(document));
    }

    await loadFile(agent, 'realm', globalSection(realm), ['res_pjsip.so']);
    await store.replaceAll(owners);
    const registrations = [...own].map(([name, { trunk }]) => registrationSection(name, trunk));
    await loadFile(agent, 'trunks', registrations.join('') + sourceSections('own', [...sources]), [
      'res_pjsip_endpoint_identifier_ip.so',
      'res_pjsip_outbound_registration.so',
    ]);
    seen = version;
  });
}

function ownerOf(name: string, objects: () => SipObject[]): Owner {
  return { name, objects, digest: createHash('md5').update(JSON.stringify(objects())).digest('base64') };
}

/** A disabled line or port stays, so that it can call 911. */
function accountsOf({ customer, lines, accounts, office }: CustomerDocument, trunk: string): Account[] {
  const linesById = new Map(lines.map((line) => [line.id, line]));
  const sharedWith = (lineId: string): string[] =>
    office.shared_mailboxes
      .filter(({ member_line_ids }) => member_line_ids.includes(lineId))
      .map(({ line_id }) => line_id);
  return accounts.flatMap(({ ha1, ...account }) => {
    const line = linesById.get(account.line_id);
    return ha1 && line
      ? {
          ...account,
          customer_id: customer.id,
          trunk,
          ha1,
          music: musicClass(customer),
          shared: sharedWith(account.line_id),
          e911: line.emergency_number,
          handling: handlingAt({ ...account, ha1 }, line),
        }
      : [];
  });
}
