import { sql } from 'kysely';
import type { Database, Scope, Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { alert } from '../partner/notifications';
import { readSettings } from '../partner/settings';
import type { Dns } from './Dns';

/** Proves the partner's host, if DNS has its record. */
export async function proveByDns(database: Database, dns: Dns, scope: Scope): Promise<void> {
  const { login_host: host, login_host_record: record } = await database.as(scope)(readSettings);
  if (!host || !record) throw conflict('Save a sign-in host first.', 'login_host');
  const found = await dns.textRecords(record.name);
  if (!found.some((value) => value.trim() === record.value)) {
    const fault = found.length === 0 ? 'has no TXT record' : 'has a TXT record, but with another value';
    throw conflict(`${record.name} ${fault}. A change to DNS can take some minutes to show.`, 'login_host');
  }
  await proveHost(database, scope, host);
}

/** The latest proof counts, because a domain can change hands. */
export async function proveHost(database: Database, scope: Scope, host: string): Promise<void> {
  const holderId = await holderOf(database, host);
  if (holderId === scope.partnerId) return;
  if (holderId) await withdrawHost(database, holderId, host);
  if (!(await database.as(scope)((tx) => setProven(tx, host, true))))
    throw conflict('The sign-in host has just been changed. Check it again.', 'login_host');
}

export async function holderOf(database: Database, host: string): Promise<string | null> {
  const { id } = await database.as(null)((tx) =>
    tx.selectNoFrom(sql<string | null>`partner_of_host(${host})`.as('id')).executeTakeFirstOrThrow(),
  );
  return id;
}

/** Makes a proven host a claim again, and tells its partner. */
export function withdrawHost(database: Database, partnerId: string, host: string): Promise<void> {
  return database.as({ partnerId })(async (tx) => {
    if (!(await setProven(tx, host, false))) return;
    await alert(tx, {
      en: {
        subject: `${host} is no longer your sign-in host`,
        text: `The operator has withdrawn ${host}, or another reseller has proven that it is theirs. Links in your mail now lead to the portal's own address. If the host is yours, prove it again under Whitelabel.`,
      },
      es: {
        subject: `${host} ya no es su dominio de inicio de sesión`,
        text: `El operador retiró ${host}, u otro revendedor demostró que es suyo. Los enlaces de su correo llevan ahora a la dirección propia del portal. Si el dominio es suyo, verifíquelo de nuevo en Marca blanca.`,
      },
      path: '/partner/settings?tab=whitelabel',
    });
  });
}

/** False if the transaction's partner does not have this host. */
async function setProven(tx: Tx, host: string, login_host_proven: boolean): Promise<boolean> {
  const partner = await tx
    .updateTable('partners')
    .set({ login_host_proven })
    .where('login_host', '=', host)
    .returning('id')
    .executeTakeFirst();
  return partner !== undefined;
}
