import { fileURLToPath } from 'node:url';
import { randomUUID } from 'node:crypto';
import { afterAll } from '@jest/globals';
import type { FastifyInstance } from 'fastify';
import { createApp } from '../app';
import { readConfig } from '../core/config';
import { JobRunner } from '../core/jobs/JobRunner';
import { Scheduler } from '../core/jobs/Scheduler';
import type { Mail } from '../core/mail/Mailer';
import { FileWorkers } from '../core/workers/FileWorkers';
import { createPartner } from '../identity/partners';
import { createUser, type NewUser } from '../identity/users';
import { jobHandlers } from '../jobHandlers';
import { simulatedCarrier } from '../numbers/carrier/simulatedCarrier';
import { createServices, type Services } from '../services';
import { clientsFor } from './client';
import { createTestDatabase, silentLog } from './database';
import { fixtures } from './fixtures';
import { fileWorker } from './workers';

const noMoreRoutes: (app: FastifyInstance, services: Services) => Promise<void> = async () => undefined;

/** So that tests get their mail in the order in which it was queued. */
const oneAtATime = { concurrency: 1, perReseller: 1, timeLimitSeconds: 60 };

/** The API on a database of its own, for one test file. Give each test its own partner. */
export async function startTestServer({
  carrier = simulatedCarrier,
  env = {},
  extend = noMoreRoutes,
  open = createTestDatabase,
} = {}) {
  const { database, discard } = await open();
  const settings: Record<string, string> = {
    PATCHBAY_PUBLIC_URL: 'https://portal.example',
    PATCHBAY_ALLOW_REGISTRATION: 'true',
    PATCHBAY_RATE_LIMIT: '0',
    PATCHBAY_ESPEAK: fileURLToPath(new URL('../office/testing/espeak.js', import.meta.url)),
    ...env,
  };
  // Never the default, which is the real Telnyx or Stripe.
  const config = {
    ...readConfig(settings),
    telnyxUrl: settings.PATCHBAY_TELNYX_URL,
    stripeUrl: settings.PATCHBAY_STRIPE_URL,
  };
  const sent: Mail[] = [];
  const mailer = { send: async (mail: Mail) => void sent.push(mail) };
  const textRecords = new Map<string, string[]>();
  const dns = { textRecords: async (name: string) => textRecords.get(name) ?? [] };
  const services = {
    ...createServices(database, config, config.secret ?? 'a secret that only the tests use', carrier),
    mailer,
    fileWorkers: new FileWorkers(fileWorker),
    dns,
  };
  const { sessions } = services;
  const app = await createApp(services, silentLog);
  await extend(app, services);
  const handlers = jobHandlers(services);
  const jobs = new JobRunner(
    database,
    handlers.map((handler) => ({ ...handler, queue: oneAtATime })),
    silentLog,
  );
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

  /** Gives every partner one run of each schedule. */
  async function runSchedules() {
    await new Scheduler(database.as(null), handlers, silentLog).round();
    await runJobs();
  }

  /** Sends what is queued, and returns all that this address has been sent, oldest first. */
  async function mailTo(address: string) {
    await runJobs();
    return sent.filter(({ to }) => to === address);
  }

  return { app, database, services, client, addPartner, runJobs, runSchedules, mailTo, textRecords };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestPartner = Awaited<ReturnType<TestServer['addPartner']>>;
