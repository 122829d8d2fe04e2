import { randomUUID } from 'node:crypto';
import { afterAll } from '@jest/globals';
import { jobHandlers } from '../api';
import { createApp } from '../app';
import { JobRunner } from '../core/jobs/JobRunner';
import { createPartner } from '../identity/partners';
import { Sessions } from '../identity/Sessions';
import { createUser, type NewUser } from '../identity/users';
import { simulatedCarrier } from '../numbers/carrier/simulatedCarrier';
import { clientsFor } from './client';
import { createTestDatabase, silentLog } from './database';
import { fixtures } from './fixtures';

/** The API on a database of its own, for one test file. Give each test its own partner. */
export async function startTestServer({ carrier = simulatedCarrier } = {}) {
  const { database, discard } = await createTestDatabase();
  const sessions = new Sessions(database, 'a secret that only the tests use');
  const services = { sessions, carrier };
  const app = await createApp(database, services, silentLog);
  const jobs = new JobRunner(database, jobHandlers(services), silentLog);
  const client = await clientsFor(app);
  afterAll(async () => {
    await app.close();
    await discard();
  });

  async function addPartner(name = 'Acme Voice') {
    const partnerId = randomUUID();
    const transact = database.as({ partnerId });
    await transact((tx) => createPartner(tx, name));

    async function signInAs(user: Partial<NewUser> = {}) {
      const profile = {
        email: `${randomUUID()}@acme.example`,
        first_name: 'Sam',
        last_name: 'Staff',
        ...user,
      };
      const userId = await transact((tx) => createUser(tx, profile));
      return client(await sessions.open({ partnerId, userId, customerId: user.customer_id ?? null }, false));
    }

    const staff = await signInAs();
    return { partnerId, transact, signInAs, staff, add: fixtures(staff) };
  }

  /** Gives each queued job one run, without waiting for the time of its retry. */
  async function runJobs() {
    await database.owner
      .updateTable('jobs')
      .set({ run_at: new Date(0) })
      .where('run_at', 'is not', null)
      .execute();
    await jobs.runDue();
  }

  return { app, database, client, addPartner, runJobs };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestPartner = Awaited<ReturnType<TestServer['addPartner']>>;
