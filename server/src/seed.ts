import { readConfig } from './core/config';
import { migrate } from './core/database/migrate';
import { openDatabase } from './core/database/open';
import { createLog } from './core/log';
import { seedScale, type ScaleOrder, type Seeded } from './demo/scale/seedScale';

/** Fills the empty database that `env` names with one large, invented reseller. */
export async function seed(env: Record<string, string | undefined>, order: ScaleOrder): Promise<Seeded> {
  const database = await openDatabase(readConfig(env), createLog('error', process.stderr));
  try {
    await migrate(database.owner);
    return await seedScale(database, order);
  } finally {
    await database.close();
  }
}
