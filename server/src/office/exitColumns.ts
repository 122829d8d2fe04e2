import type { Tx } from '../core/database/Database';
import { checkedExit } from '../destinations/destinations';
import type { Destination } from '../destinations/schema';

type Exits = Record<string, Destination | null | undefined>;
type Columns<Given extends Exits> = {
  [Field in keyof Given]: Given[Field] extends Destination ? string : string | null;
};

/** Checks a record's exits, and gives each as its column takes it. */
export async function exitColumns<Given extends Exits>(
  tx: Tx,
  customerId: string,
  given: Given,
  before?: { [Field in keyof Given]: Destination | null },
): Promise<Columns<Given>> {
  const columns = [];
  for (const [field, exit] of Object.entries(given))
    columns.push([
      field,
      exit ? JSON.stringify(await checkedExit(tx, customerId, field, exit, before?.[field])) : null,
    ]);
  return Object.fromEntries(columns);
}
