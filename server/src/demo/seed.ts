import { sql } from 'kysely';
import { rateAll } from '../billing/rating/catchUp';
import { logCalls } from '../calls/intake';
import { createPlan } from '../catalogue/plans/plans';
import { asPartner } from '../core/database/asPartner';
import type { Database, Tx } from '../core/database/Database';
import { vacuum } from '../core/database/embedded/openEmbedded';
import { waitForSummaries } from '../core/database/Refresher';
import type { Pins } from '../core/Pins';
import { StartError } from '../core/StartError';
import { createPartner } from '../identity/partners';
import { hashPassword } from '../identity/passwords';
import { createUser } from '../identity/users';
import { simulatedCarrier } from '../numbers/carrier/simulatedCarrier';
import { recordNumbers } from '../numbers/purchase';
import { accounts, demoPartnerIds, resetPasswords } from './accounts';
import { seedAuditTrail } from './auditTrail';
import { backdate, type Ages } from './backdate';
import { seedInvoices, startBilling } from './billing';
import { seedBusinessUsers } from './businessUsers';
import { seedCalls } from './calls/history';
import { seedQuality } from './calls/quality';
import { writeContacts } from './contacts';
import { seedPayments } from './payments';
import { seedDashboard } from './dashboard';
import { seedDialPlans } from './dialPlans';
import { Dice } from './Dice';
import { seedFailedJobs } from './failedJobs';
import { Inventor } from './Inventor';
import { seedMessages } from './messages';
import { seedNotes } from './notes';
import { seedOffice } from './office';
import { seedOrders } from './orders';
import { demoPlans } from './plans';
import { seedRating } from './rating';
import { registerPhones } from './SimulatedSwitch';
import { seedSubscriptions } from './subscriptions';
import { seedTaxes } from './taxes';
import { writeCustomers, writeDevices } from './write';

const dayMinutes = 24 * 60;
const historyDays = 730;

const sellers = [
  [demoPartnerIds.reseller, '400 Congress Ave, Suite 210\nAustin, TX 78701'],
  [demoPartnerIds.rival, '18 Market St\nEureka, CA 95501'],
] as const;

interface Business {
  customers: number;
  /** How many numbers, and how many devices, are in inventory. */
  stock: number;
  plans: number;
}

/** Fills an empty database with the demo, and makes `password` open its accounts. */
export async function seedDemo(database: Database, pins: Pins, password: string): Promise<void> {
  const password_hash = await hashPassword(password);
  const searches = (['local', 'tollfree'] as const).map((type) =>
    simulatedCarrier.search({ country: 'US', type }),
  );
  const dice = new Dice('patchbay');
  const inventor = new Inventor(dice, (await Promise.all(searches)).flat());

  // One transaction, so that a start which is killed halfway leaves nothing. Nobody is being served yet.
  const wasEmpty = await database.as({ partnerId: demoPartnerIds.reseller })(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('patchbay demo'))`.execute(tx);
    if (await tx.selectFrom('partners').select('id').executeTakeFirst()) return false;

    waitForSummaries(tx, 'all');
    await createPartner(tx, 'Brightline Voice');
    await createUser(tx, { ...accounts.staff, password_hash });
    await createUser(tx, { ...accounts.support, password_hash, role: 'support' });
    await createUser(tx, { ...accounts.billing, password_hash, role: 'billing' });
    await createUser(tx, { ...accounts.readOnly, password_hash, role: 'read_only' });
    for (const customer_id of await writeCustomers(tx, pins, [inventor.endUser()])) {
      await createUser(tx, { ...accounts.endUser, password_hash, customer_id });
      await writeContacts(tx, customer_id);
      await backdate(tx, new Map([[customer_id, historyDays * dayMinutes]]));
    }
    await seedBusiness(tx, pins, inventor, dice, { customers: 199, stock: 24, plans: demoPlans.length });
    await seedMessages(tx, 6);
    await seedDialPlans(tx, pins, Date.now());
    await seedBusinessUsers(tx);
    await seedNotes(tx, `${accounts.staff.first_name} ${accounts.staff.last_name}`);
    await seedOrders(tx, new Date());
    await seedFailedJobs(tx);
    await seedAuditTrail(tx);

    await sql`select set_config('app.partner_id', ${demoPartnerIds.rival}, true)`.execute(tx);
    await createPartner(tx, 'Redwood Telecom');
    await createUser(tx, { ...accounts.rival, password_hash });
    await seedBusiness(tx, pins, inventor, dice, { customers: 12, stock: 4, plans: 2 });
    await registerPhones(tx, Date.now());
    const officeCalls = await asPartner(tx, demoPartnerIds.reseller, () =>
      seedOffice(tx, pins, inventor, Date.now(), password_hash),
    );
    await seedCalls(tx, Date.now());
    await logCalls(tx, officeCalls);
    await asPartner(tx, demoPartnerIds.reseller, () => seedQuality(tx));
    await seedDashboard(tx, Date.now());
    for (const [partnerId, address] of sellers)
      await asPartner(tx, partnerId, () => seedBilling(tx, address));
    return true;
  });

  await (wasEmpty ? vacuum(database) : resetPasswords(database, password));
}

async function seedBilling(tx: Tx, address: string): Promise<void> {
  const now = new Date();
  await startBilling(tx, now, address);
  await seedRating(tx);
  await rateAll(tx);
  await seedTaxes(tx);
  await seedInvoices(tx, now);
  await seedPayments(tx);
}

async function seedBusiness(
  tx: Tx,
  pins: Pins,
  inventor: Inventor,
  dice: Dice,
  { customers, stock, plans }: Business,
): Promise<void> {
  const ages: Ages = new Map();
  const ageOf = (days: number): number => Math.round(days * dayMinutes) + dice.between(1, 240);

  for (const plan of demoPlans.slice(0, plans)) {
    ages.set((await createPlan(tx, plan)).id, ageOf(dice.between(200, historyDays)));
  }

  const customerIds = await writeCustomers(
    tx,
    pins,
    Array.from({ length: customers }, () => inventor.customer()),
  );
  // Account numbers rise with the dates, which crowd towards today as those of a growing business do.
  for (const [rank, id] of customerIds.reverse().entries()) {
    ages.set(id, ageOf(historyDays * (rank / customers) ** 1.3));
  }

  const stockIds = await writeDevices(
    tx,
    Array.from({ length: stock }, () => inventor.stockDevice()),
  );
  const numbers = Array.from({ length: stock }, () => inventor.stockNumber());
  stockIds.push(...(await recordNumbers(tx, numbers, 'reseller_inventory')));
  for (const id of stockIds) ages.set(id, ageOf(dice.between(0, 120)));
  await backdate(tx, ages);
  await seedSubscriptions(tx);
}

/** The demo would add public accounts to a real installation, and report its E-911 addresses as registered. */
export async function refuseRealData(database: Database): Promise<void> {
  const ids = (await database.owner.selectFrom('partners').select('id').execute()).map(({ id }) => id);
  if (ids.length > 0 && !ids.includes(demoPartnerIds.reseller)) {
    throw new StartError(
      'This database holds real data. Give the demo another PATCHBAY_DATA_DIR or DATABASE_URL.',
    );
  }
}
