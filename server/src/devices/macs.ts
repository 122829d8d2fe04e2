import { parseMac } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** The entries that are not MACs, as they were typed. */
export function invalidMacs(entries: string[]): string[] {
  return entries.filter((entry) => !parseMac(entry));
}

/** The entries that repeat an earlier one or that any partner already has, as they were typed. */
export async function duplicateMacs(tx: Tx, entries: string[]): Promise<string[]> {
  const macs = entries.flatMap((entry) => parseMac(entry) ?? []);
  const { rows } = await sql<{ mac: string }>`select macs_in_use(${macs}) as mac`.execute(tx);
  const seen = new Set(rows.map(({ mac }) => mac));

  const duplicates = new Set<string>();
  for (const entry of entries) {
    const mac = parseMac(entry);
    if (!mac) continue;
    if (seen.has(mac)) duplicates.add(entry);
    seen.add(mac);
  }
  return [...duplicates];
}
