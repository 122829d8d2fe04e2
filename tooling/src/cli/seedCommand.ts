import { randomBytes } from 'node:crypto';
import type { Command } from '@patchbay/kit/cli/Command';
import { seed, StartError } from '@patchbay/server';
import { readPassword } from './readPassword';

const usualCustomers = 100_000;
const [fewestCustomers, mostCustomers] = [100, 1_000_000];
const shortestPassword = 8;

export const seedCommand: Command = {
  summary: 'Fill an empty database with a large, invented reseller',
  help: `Usage: patchbay seed --scale [--customers <count>] [--password-stdin]

Fills the database at DATABASE_URL, or else the one in PATCHBAY_DATA_DIR, all or nothing, and
prints how to sign in. It refuses a database that has a reseller already.

  --scale                100,000 customers, 200,000 numbers, 100,000 devices and 2 million calls
  --customers <count>    Another size, from 100 to 1,000,000. The rest stays in proportion
  --password-stdin       Read the password from standard input. Default: a random one`,
  options: {
    scale: { type: 'boolean' },
    customers: { type: 'string' },
    'password-stdin': { type: 'boolean' },
  },

  async run({ scale, customers: asked = usualCustomers, 'password-stdin': readsPassword }) {
    if (!scale) throw new StartError('Give --scale. For the small demo, run "patchbay serve --demo".');
    const customers = Number(asked);
    if (!Number.isInteger(customers) || customers < fewestCustomers || customers > mostCustomers)
      throw new StartError(`--customers must be a whole number from ${fewestCustomers} to ${mostCustomers}.`);
    const password = readsPassword ? await readPassword() : randomBytes(12).toString('base64url');
    if (password.length < shortestPassword)
      throw new StartError(`The password must be at least ${shortestPassword} characters long.`);

    const onStep = (step: string): void => console.log(`${step}…`);
    const { counts, staff, endUser } = await seed(process.env, { customers, password, onStep });
    const written = Object.entries(counts).map(([name, count]) => `${count.toLocaleString('en-US')} ${name}`);
    console.log(`Wrote ${written.join(', ')}.`);
    console.log(`Run "patchbay serve", and sign in as ${staff} (staff) or ${endUser} (a customer).`);
    if (!readsPassword) console.log(`The password is ${password}`);
  },
};
