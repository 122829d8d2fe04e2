import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { current, type Version } from '../versions';
import type { Cluster } from './Cluster';
import { Server } from './Server';

// Fixed, so that a later run can open the databases that this one seeded.
const password = 'bench-password';
const secret = 'the-secret-of-the-benchmark-0123456789';

export const sizes = { tenth: 10_000, whole: 100_000 };

/** The built Patchbay, serving a seeded database. */
export interface Installation {
  server: Server;
  databaseUrl: string;
  tokens: Record<'staff' | 'endUser' | 'switch' | 'operator', string>;
}

/** The name of a database with this many customers, which is seeded unless the cluster has it. */
export async function seeded(cluster: Cluster, customers: number, version = current): Promise<string> {
  const name = `${version.name}_${customers}`;
  if (!(await cluster.administer(`select 1 from pg_database where datname = '${name}'`)))
    await seed(cluster, name, customers, version);
  return name;
}

export async function startInstallation(databaseUrl: string, { command } = current): Promise<Installation> {
  const machines = { switch: randomUUID(), operator: randomUUID() };
  const server = await Server.start([command, 'serve'], {
    DATABASE_URL: databaseUrl,
    PATCHBAY_SECRET: secret,
    PATCHBAY_SWITCH_TOKEN: machines.switch,
    PATCHBAY_OPERATOR_TOKEN: machines.operator,
    PATCHBAY_SIP_SERVER: '127.0.0.1:5060',
    // Requests are still counted, as in production, but never refused.
    PATCHBAY_RATE_LIMIT: '1000000',
  });
  const signIn = async (email: string): Promise<string> =>
    (await server.read<{ access_token: string }>({ path: '/auth', body: { email, password } })).access_token;
  try {
    const people = {
      staff: await signIn('partner@scale.example'),
      endUser: await signIn('customer@scale.example'),
    };
    return { server, databaseUrl, tokens: { ...people, ...machines } };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** Under another name until it is done, so that a seed which was cut short is not taken for a whole one. */
async function seed(cluster: Cluster, name: string, customers: number, { command }: Version): Promise<void> {
  console.log(`Seeding ${customers.toLocaleString('en-US')} customers…`);
  await cluster.administer('drop database if exists draft');
  await cluster.administer('create database draft owner patchbay');
  const args = [command, 'seed', '--scale', '--customers', String(customers), '--password-stdin'];
  const env = { DATABASE_URL: cluster.urlOf('draft') };
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'ignore', 'inherit'] });
  child.stdin.end(password);
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error('The seed failed.');
  await cluster.administer(`alter database draft rename to ${name}`);
}
