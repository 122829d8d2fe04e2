import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { test as base } from '@playwright/test';
import pg from 'pg';
import { patchbay } from '../../support/command';
import { Portal } from '../../support/Portal';

export const password = 'Correct-horse1';
export const email = 'ada@acme.example';
export const secrets = {
  PATCHBAY_SECRET: 'the-secret-of-a-server-that-is-about-to-fail',
  PATCHBAY_OPERATOR_TOKEN: 'the-operator-of-the-fault-run',
};

export function controlPostgres(action: 'stop' | 'start') {
  execFileSync(process.env.TEST_DATABASE_CONTROL!, [action], { stdio: 'ignore' });
}

export async function query(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** The address of an empty database, in the cluster that .ci/postgres.sh made and will remove. */
export async function newPostgresDatabase() {
  const url = new URL(process.env.TEST_DATABASE_URL!);
  const name = `faults_${randomUUID().replaceAll('-', '')}`;
  await query(url.href, `create database ${name}`);
  url.pathname = name;
  return url.href;
}

export function createReseller({ env }: Portal) {
  return patchbay(['partner', 'create', '--name', 'Acme Voice', '--email', email, '--password-stdin'], env, {
    input: password,
  });
}

/** `serve` starts a real server, without the demo, and the test's end stops it. */
export const test = base.extend<{ serve: (settings?: Record<string, string>) => Promise<Portal> }>({
  // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const started: Portal[] = [];
    await use(async (settings) => {
      const portal = await Portal.start(['tooling/bin/patchbay.js', 'serve'], {
        ...secrets,
        PATCHBAY_RATE_LIMIT: '0',
        PATCHBAY_WEBHOOK_ALLOW: '127.0.0.1',
        ...settings,
      });
      started.push(portal);
      return portal;
    });
    await Promise.all(started.map((portal) => portal.discard()));
  },
});
