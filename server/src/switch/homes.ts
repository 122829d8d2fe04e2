// Which switch and trunk each reseller has. These run in a transaction that acts for the operator.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { notFound } from '../core/http/Problem';
import type { OwnTrunk, Trunks } from '../numbers/carrier/Trunks';
import { healthOfSwitches, type SwitchHealth } from './health';

interface Home {
  reseller: string;
  reseller_name: string;
  switch_name: string;
}

interface Listed extends SwitchHealth {
  name: string;
  sip_server: string | null;
  partners: { id: string; name: string; trunk: { host: string; origin: OwnTrunk['origin'] } | null }[];
}

export async function homesOfResellers(tx: Tx): Promise<Home[]> {
  return (await sql<Home>`select * from homes()`.execute(tx)).rows;
}

export async function listSwitches(tx: Tx, trunks: Trunks): Promise<Listed[]> {
  const addresses = await tx.selectFrom('switches').select(['name', 'sip_server']).execute();
  const listed = [...(await healthOfSwitches(tx))].map(([name, health]): Listed => {
    const sip_server = addresses.find((known) => known.name === name)?.sip_server ?? null;
    return { name, sip_server, ...health, partners: [] };
  });
  for (const { reseller: id, reseller_name: name, switch_name } of await homesOfResellers(tx)) {
    const own = await trunks.of(tx, id);
    const trunk = own ? { host: own.trunk.host, origin: own.origin } : null;
    listed.find((known) => known.name === switch_name)?.partners.push({ id, name, trunk });
  }
  return listed;
}

/** `trunk` is sealed, and null removes it. */
export async function changeHome(
  tx: Tx,
  reseller_id: string,
  { switchName, trunk }: { switchName?: string; trunk?: string | null },
): Promise<void> {
  await tx
    .insertInto('reseller_homes')
    .values({ reseller_id })
    .onConflict((known) => known.doNothing())
    .execute()
    .catch(explain({ reseller_homes_reseller_id_fkey: () => notFound('partner') }));
  const home = tx.updateTable('reseller_homes').where('reseller_id', '=', reseller_id);
  if (trunk !== undefined) await home.set({ trunk }).execute();
  if (switchName === undefined) return;
  await home
    .set({ switch_name: switchName, former_switch: sql`switch_name`, moved_at: sql`now()` })
    .where('switch_name', '<>', switchName)
    .execute()
    .catch(explain({ reseller_homes_switch_name_fkey: () => notFound('switch') }));
}
