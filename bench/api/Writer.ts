import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Installation } from './installation';
import type { Call } from './Server';

export const clients = 8;
const expiry = Date.now() + 3 * 24 * 3_600_000;

/** Makes the writes of one installation. */
export class Writer {
  private edits = 0;

  private constructor(
    private readonly installation: Installation,
    private readonly customerIds: string[],
    readonly usernames: string[],
  ) {}

  /** The API would list no accounts, since the seed gives them no passwords. */
  static async on(installation: Installation): Promise<Writer> {
    const column = async (query: string): Promise<string[]> =>
      (await run(installation, query)).flatMap((row) => Object.values(row));
    return new Writer(
      installation,
      await column(
        `select id from customers where type = 'personal' and status = 'enabled' order by id limit 1000`,
      ),
      await column('select sip_username from ports where phone_line_id is not null order by id'),
    );
  }

  get server(): Installation['server'] {
    return this.installation.server;
  }

  /** The time includes whatever the summaries still had to do afterwards. */
  async renameRate(seconds: number): Promise<number> {
    const [started, before] = [performance.now(), this.edits];
    await this.server.load(this.rename, clients, seconds);
    await this.caughtUp();
    return Math.round(((this.edits - before) * 1000) / (performance.now() - started));
  }

  async withoutSummaries<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = (state: string): Promise<unknown> =>
      run(
        this.installation,
        `alter table customers ${state} trigger feed_customers_summary, ${state} trigger feed_devices_summary`,
      );
    await turn('disable');
    return work().finally(() => turn('enable'));
  }

  /** Makes the call, and renames a customer again and again until the summaries have caught up. */
  async beside(call: Call): Promise<Record<'answered' | 'shown' | 'slowestEdit', number>> {
    const started = performance.now();
    const times = { answered: 0, shown: 0, slowestEdit: 0 };
    const work = async (): Promise<void> => {
      times.answered = await this.server.time(call);
      await this.caughtUp();
      times.shown = performance.now() - started;
    };
    const edit = async (): Promise<void> => {
      for (; !times.shown; await sleep(100))
        times.slowestEdit = Math.max(times.slowestEdit, await this.server.time(this.rename()));
    };
    await Promise.all([work(), edit()]);
    return times;
  }

  async renamePlan(): Promise<Call> {
    const [plan] = await run(
      this.installation,
      'select plan_id from subscriptions group by 1 order by count(*) desc limit 1',
    );
    return this.edit(`plans/${plan?.plan_id}`, { name: `Plan ${Date.now()}` });
  }

  /** The whole list, with the first thousand renewed so many times. */
  report(online: number, renewals = 0): Call {
    const body = this.registrations(online, renewals);
    return { method: 'PUT', path: '/switch/v1/registrations', body, token: this.installation.tokens.switch };
  }

  renewals(times: number): Call {
    const body = { online: this.registrations(1000, times), offline: [] };
    return { path: '/switch/v1/registrations/changes', body, token: this.installation.tokens.switch };
  }

  private registrations(online: number, renewals: number): object[] {
    return this.usernames.slice(0, online).map((username, index) => ({
      username,
      ip: '192.0.2.1',
      expires_at: new Date(expiry + (index < 1000 ? renewals * 1000 : 0)),
    }));
  }

  private readonly rename = (): Call =>
    this.edit(`customers/${this.customerIds[this.edits++ % this.customerIds.length]}`, {
      last_name: `Renamed ${Date.now()}`,
    });

  private edit(path: string, body: object): Call {
    return { method: 'PUT', path: `/v2/${path}`, body, token: this.installation.tokens.staff };
  }

  private async caughtUp(): Promise<void> {
    while ((await run(this.installation, 'select from stale_facts limit 1')).length > 0) await sleep(250);
  }
}

async function run({ databaseUrl }: Installation, query: string): Promise<Record<string, string>[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}
