import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { raiseAlerts } from '../dashboard/callingAlerts';
import { recordPageViews } from '../dashboard/pageViews';
import { sampleDevices, sampleEveryMs } from '../dashboard/Sampler';
import { demoPartnerIds } from './accounts';
import { Dice } from './Dice';

const minuteMs = 60_000;
const dayMs = 24 * 60 * minuteMs;
const historyDays = 90;

const staffRoutes = [
  '/customers/:filter?',
  '/customer/:id',
  '/customer/:id',
  '/phone-line/:id',
  '/cdrs/:filter?',
  '/devices/:filter?',
  '/numbers/:filter?',
];
const endUserRoutes = ['/voicemail/:filter?', '/logs', '/lines', '/fax/:filter?'];

/** Gives the dashboards a past: a day of device samples, the demo users' visits and an alert. The phones must be registered. */
export async function seedDashboard(tx: Tx, now: number): Promise<void> {
  await sampleDevices(
    tx,
    Array.from({ length: dayMs / sampleEveryMs }, (_, age) => now - age * sampleEveryMs),
  );
  await asPartner(tx, demoPartnerIds.reseller, async () => {
    await seedVisits(tx, now);
    await raiseAlerts(tx, new Date(now));
  });
}

async function seedVisits(tx: Tx, now: number): Promise<void> {
  const dice = new Dice('visits');
  const users = await tx.selectFrom('users').select(['id', 'customer_id']).orderBy('email').execute();
  const visitors = users.filter(({ customer_id }, index) => customer_id === null || index % 40 === 0);

  for (let age = historyDays; age > 0; age--) {
    const day = now - age * dayMs;
    const isWeekend = [0, 6].includes(new Date(day).getUTCDay());
    for (const { id, customer_id } of visitors.filter(() => dice.chance(isWeekend ? 15 : 70))) {
      const [home, others] = customer_id ? ['/home', endUserRoutes] : ['/dashboard-overview', staffRoutes];
      const routes = [home, ...Array.from({ length: dice.between(1, 9) }, () => dice.pick(others))];
      const from = day + dice.between(0, 120) * minuteMs;
      const until = from + routes.length * dice.between(20, 110) * 1000;
      await recordPageViews(tx, { userId: id, routes, from: new Date(from), until: new Date(until) });
    }
  }
}
