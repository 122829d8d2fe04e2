// The demo goes through the API's own functions, which would take hours here, so each table is filled by one statement.
import { sql } from 'kysely';
import type { Database, Tx } from '../../core/database/Database';
import { vacuum } from '../../core/database/embedded/openEmbedded';
import { withoutRules } from '../../core/database/withoutRules';
import { StartError } from '../../core/StartError';
import { createPartner } from '../../identity/partners';
import { hashPassword } from '../../identity/passwords';
import { createUser } from '../../identity/users';
import { writeCalls } from './calls';
import { writeCustomers } from './customers';
import { writeDevices } from './devices';
import { writeAuditLog, writeUsage } from './history';
import { layOut, proportions } from './layout';
import { writeDialPlans, writeLines } from './lines';
import { writeNumbers } from './numbers';
import { writeSubscriptions } from './subscriptions';

export interface ScaleOrder {
  customers: number;
  /** Opens both accounts. */
  password: string;
  onStep?: (step: string) => void;
}

export interface Seeded {
  counts: Record<'customers' | 'numbers' | 'devices' | 'calls', number>;
  /** The addresses to sign in with. */
  staff: string;
  endUser: string;
}

export const scalePartnerId = '5ca1e000-0000-4000-8000-000000000001';
const staff = { email: 'partner@scale.example', first_name: 'Dana', last_name: 'Whitfield' };
const endUser = { email: 'customer@scale.example', first_name: 'Elena', last_name: 'Núñez' };

/** Fills a database that has no reseller yet, all or nothing. */
export async function seedScale(
  database: Database,
  { customers, password, onStep }: ScaleOrder,
): Promise<Seeded> {
  const password_hash = await hashPassword(password);
  const counts = {
    customers,
    numbers: customers * proportions.numbers,
    devices: customers * proportions.devices,
    calls: customers * proportions.calls,
  };

  await database.owner.transaction().execute(async (tx) => {
    await claimEmptyDatabase(tx);
    await createPartner(tx, 'Continental Voice');
    const staffId = await createUser(tx, { ...staff, password_hash });
    const steps: Record<string, () => Promise<void>> = {
      Planning: () => layOut(tx, customers),
      'Writing customers': () => writeCustomers(tx),
      'Writing lines': () => writeLines(tx),
      'Writing dial plans': () => writeDialPlans(tx),
      'Writing numbers': () => writeNumbers(tx, counts.numbers),
      'Writing devices': () => writeDevices(tx, counts.devices),
      'Writing subscriptions': () => writeSubscriptions(tx),
      'Writing calls': () => withoutIndexes(tx, 'calls', () => writeCalls(tx, counts.calls)),
      'Writing the audit log': () => writeAuditLog(tx, staffId),
      'Writing visits': () => writeUsage(tx, Math.round(customers * proportions.visits)),
      'Summarizing the lists': () => rebuildSummaries(tx),
    };
    await withoutRules(tx, async () => {
      for (const [name, step] of Object.entries(steps)) {
        onStep?.(name);
        await step();
      }
      onStep?.('Checking foreign keys');
    });
    // The seed has no secret, so the first start encrypts its PINs.
    await tx.insertInto('pending_upgrades').values({ name: 'seal PINs' }).execute();
    await createUser(tx, { ...endUser, password_hash, customer_id: await firstCustomerId(tx) });
  });

  onStep?.('Vacuuming');
  await vacuum(database);
  return { counts, staff: staff.email, endUser: endUser.email };
}

/** Keeps others from adding a reseller meanwhile, and makes ours the one that new rows belong to. */
async function claimEmptyDatabase(tx: Tx): Promise<void> {
  await sql`lock table partners in share row exclusive mode`.execute(tx);
  if (await tx.selectFrom('partners').select('id').executeTakeFirst()) {
    throw new StartError(
      'This database has a reseller already, and nothing was added to it. Give the seed a new PATCHBAY_DATA_DIR, or an empty database at DATABASE_URL.',
    );
  }
  await sql`
    select set_config('app.partner_id', ${scalePartnerId}, true), set_config('statement_timeout', '0', true),
           set_config('work_mem', '64MB', true), set_config('jit', 'off', true)`.execute(tx);
}

async function rebuildSummaries(tx: Tx): Promise<void> {
  await sql`call rebuild_visit_counts(); analyze`.execute(tx);
  const { rows } = await sql<{ subject: string }>`
    select substring(viewname from '(.*)_facts$') as subject from pg_views
     where schemaname = 'public' and viewname ~ '_facts$'`.execute(tx);
  for (const { subject } of rows) {
    await withoutIndexes(tx, `${subject}_summary`, () =>
      sql`call rebuild_summary(${sql.lit(subject)})`.execute(tx),
    );
  }
}

/** Building an index at the end is several times faster than keeping it up row by row. */
async function withoutIndexes(tx: Tx, table: string, work: () => Promise<unknown>): Promise<void> {
  const { rows: indexes } = await sql<{ name: string; definition: string }>`
    select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
      from pg_index where indrelid = ${table}::regclass and not indisunique`.execute(tx);
  for (const { name } of indexes) await sql`drop index ${sql.raw(name)}`.execute(tx);
  await work();
  for (const { definition } of indexes) await sql.raw(definition).execute(tx);
}

async function firstCustomerId(tx: Tx): Promise<string> {
  const customers = tx.selectFrom('customers').select('id').where('portal_access', '=', true);
  return (await customers.orderBy('created_at').limit(1).executeTakeFirstOrThrow()).id;
}
