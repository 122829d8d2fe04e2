// Requests a second for the first page of the customers list: Patchbay, its two rivals on the same database, and 0.1.0.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { decodeJwt, SignJWT } from 'jose';
import { atLeast, type Figure } from '../report';
import { median } from '../statistics';
import type { Installation } from './installation';
import { Server, type Call } from './Server';

const rivals = join(import.meta.dirname, 'rivals');
const clients = 16;
const [warmUpSeconds, roundSeconds, rounds] = [5, 3, 9];

interface CustomerPage {
  data: { id: string; balance: number }[];
  total: number;
}

const query = `{
  total: customerTotal
  data: allCustomersList(first: 20, orderBy: [CREATED_AT_DESC, ID_DESC]) {
    id createdAt updatedAt firstName lastName email type businessName phone currency language timezone portalAccess
    labels status displayName accountNumber balance subscribed phoneExtension upcomingBalance externalId officeRights amountOwed
  }
}`;

export async function measureThroughput(
  { server, databaseUrl, tokens }: Installation,
  released: Installation,
): Promise<Figure[]> {
  if (!existsSync(join(rivals, 'node_modules')))
    execFileSync('npm', ['ci'], { cwd: rivals, stdio: 'inherit' });
  const claims = decodeJwt(tokens.staff);
  const settings = {
    DATABASE_URL: databaseUrl,
    PARTNER_ID: String(claims.entity_id),
    TOKEN_SECRET: randomUUID(),
  };
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.from(settings.TOKEN_SECRET));
  const start = (file: string): Promise<Server> =>
    Server.start(['--import', 'tsx', join(rivals, file)], settings);

  const started: Server[] = [];
  try {
    for (const file of ['bare.ts', 'postgraphile.ts']) started.push(await start(file));
    const [bare, postGraphile] = started as [Server, Server];
    const list = { path: '/v2/customers', token: tokens.staff };
    return await compare({
      Patchbay: [server, list],
      '0.1.0': [released.server, { ...list, token: released.tokens.staff }],
      'Bare route': [bare, list],
      PostGraphile: [postGraphile, { path: '/graphql', token, body: { query } }],
    });
  } finally {
    await Promise.all(started.map((rival) => rival.stop()));
  }
}

type Name = 'Patchbay' | '0.1.0' | 'Bare route' | 'PostGraphile';
type Contenders = Record<Name, [Server, Call]>;

async function compare(contenders: Contenders): Promise<Figure[]> {
  await checkSameAnswers(contenders);
  const names = Object.keys(contenders) as Name[];
  const rate = (name: Name, seconds: number): Promise<number> => {
    const [server, call] = contenders[name];
    return server.load(() => call, clients, seconds);
  };
  for (const name of names) await rate(name, warmUpSeconds);

  const results: Record<Name, number>[] = [];
  for (let round = 0; round < rounds; round++) {
    const rates = { Patchbay: 0, '0.1.0': 0, 'Bare route': 0, PostGraphile: 0 };
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)])
      rates[name] = Math.round(await rate(name, roundSeconds));
    results.push(rates);
  }
  console.log(`\nRequests a second in each round, from ${clients} clients:`);
  console.table(results);

  const against = (rival: Name): number => median(results.map((rates) => rates.Patchbay / rates[rival]));
  return [
    atLeast('List requests a second, against 0.1.0', against('0.1.0'), 0.9),
    atLeast('List requests a second, against the bare route', against('Bare route'), 0.7),
    atLeast('List requests a second, against PostGraphile', against('PostGraphile'), 2),
  ];
}

async function checkSameAnswers(contenders: Contenders): Promise<void> {
  const answerOf = <Answer>(name: Name): Promise<Answer> => contenders[name][0].read(contenders[name][1]);
  const gist = ({ data, total }: CustomerPage): unknown => ({
    total,
    rows: data.map((customer) => [customer.id, customer.balance, Object.keys(customer).length]),
  });
  const ours = await answerOf<CustomerPage>('Patchbay');
  deepStrictEqual(await answerOf('Bare route'), ours);
  deepStrictEqual(gist((await answerOf<{ data: CustomerPage }>('PostGraphile')).data), gist(ours));
}
