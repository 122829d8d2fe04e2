// What writes take, with the summaries that they keep, and how long the largest of them hold others up.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Figure } from '../report';
import type { Installation } from './installation';
import { probesOf, type Probe } from './probes';
import type { Call } from './Server';

const [clients, seconds] = [8, 10];
const weekMs = 7 * 24 * 3_600_000;

export async function measureWrites(installation: Installation): Promise<Figure[]> {
  const { server, tokens } = installation;
  const list = async (path: string): Promise<{ id: string; name: string; plan_id: string }[]> =>
    (await server.read<{ data: [] }>({ path: `/v2/${path}`, token: tokens.staff })).data;
  const put = (path: string, body: object, token = tokens.staff): Call => ({
    method: 'PUT',
    path,
    body,
    token,
  });

  const customers = await list('customers?type=personal&status=enabled&sort=id&limit=1000');
  let edits = 0;
  const rename = (): Call =>
    put(`/v2/customers/${customers[edits++ % customers.length]?.id}`, { last_name: `Renamed ${Date.now()}` });
  const routing = (await probesOf(installation)).find(({ group }) => group === 'Call routing') as Probe;

  /** Meanwhile a call is routed and a customer is renamed, again and again. */
  const large = async (name: string, call: Call): Promise<Figure> => {
    const finished = new AbortController();
    const slowest = async (nextCall: () => Call): Promise<string> => {
      let most = 0;
      for (; !finished.signal.aborted; await sleep(100)) most = Math.max(most, await server.time(nextCall()));
      return inSeconds(most);
    };
    const [took, routed, renamed] = await Promise.all([
      server.time(call).finally(() => finished.abort()),
      slowest(() => routing.call(0)),
      slowest(rename),
    ]);
    return { name, measured: `${inSeconds(took)}; slowest routing ${routed}, slowest edit ${renamed}` };
  };

  const accounts = await accountsIn(installation.databaseUrl);
  const expiry = Date.now() + weekMs / 2;
  const report = (online: number, renewed = 0): Call => {
    const registrations = accounts.slice(0, online).map(({ username }, index) => ({
      username,
      ip: '192.0.2.1',
      expires_at: new Date(expiry + (index < renewed ? 1000 : 0)),
    }));
    return put('/switch/v1/registrations', registrations, tokens.switch);
  };
  const [subscription] = await list('subscriptions?status=active&limit=1');
  const planId = subscription?.plan_id;
  const { total } = await server.read<{ total: number }>({
    path: `/v2/subscriptions?plan_id=${planId}`,
    token: tokens.staff,
  });

  return [
    {
      name: `Renaming customers, from ${clients} clients`,
      measured: `${Math.round(await server.load(rename, clients, seconds))} a second`,
    },
    await large(
      `Renaming a plan with ${total} subscriptions`,
      put(`/v2/plans/${planId}`, { name: `Plan ${Date.now()}` }),
    ),
    await large('Every phone goes offline', report(0)),
    await large(`${accounts.length} phones come online`, report(accounts.length)),
    await large('1,000 of them renew', report(accounts.length, 1000)),
  ];
}

/** The API would list none, since the seed gives them no passwords. */
async function accountsIn(databaseUrl: string): Promise<{ username: string }[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client
    .query('select sip_username as username from ports where phone_line_id is not null order by id')
    .finally(() => client.end());
  return rows;
}

function inSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}
