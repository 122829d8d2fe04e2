import type {
  Destination,
  HeldNumber,
  RoutingAccount,
  RoutingBridge,
  RoutingGroup,
  RoutingLine,
  World,
} from '@patchbay/shared-routing';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../core/database/Database';
import { prepared } from '../../core/database/prepared';
import { internationalSeconds, lastMidnight } from '../../customers/international/usage';
import * as entries from './entries';

/** What can be looked up, by its key. */
interface Found {
  holder: HeldNumber;
  extension: Destination;
  line: RoutingLine;
  group: RoutingGroup;
  bridge: RoutingBridge;
  calls: number;
  forwards: number;
  seconds: number;
}
type Kind = keyof Found;

function withCustomer(entry: RawBuilder<unknown>, table: string): RawBuilder<unknown> {
  const id = sql.ref(`${table}.customer_id`);
  return sql`${entry} || jsonb_build_object('customer', (select ${entries.customerEntry} from customers where id = ${id}))`;
}

/** Each gives `key` and `value`. The server knows what is going on only from the call log, which lags. */
const queries: Record<Kind, (keys: string[], callId: string) => RawBuilder<unknown>> = {
  holder: (numbers) => sql`
    select '+' || number as key, ${entries.numberEntry} as value from phone_numbers as held
     where number = any (${numbers.map((number) => number.replace('+', ''))}::text[]) and ${entries.isHosted}`,
  extension: (keys) => sql`
    select key, ${entries.extensionEntry} as value from unnest(${keys}::text[]) as key
      join extensions as entry on (customer_id, extension) = (split_part(key, ' ', 1)::uuid, split_part(key, ' ', 2))`,
  line: (ids) => sql`
    select lines.id as key, ${withCustomer(entries.lineEntry, 'lines')} as value
      from ${entries.lineRows} where lines.id = any (${ids}::uuid[])`,
  group: (ids) => sql`
    select ring.id as key, ${withCustomer(entries.groupEntry, 'ring')} as value
      from ${entries.groupRows} where ring.id = any (${ids}::uuid[])`,
  bridge: (ids) => sql`
    select bridge.id as key, ${withCustomer(entries.bridgeEntry, 'bridge')} as value
      from ${entries.bridgeRows} where bridge.id = any (${ids}::uuid[])`,
  calls: (ids, callId) => sql`
    select phone_line_id as key, count(distinct switch_call_id)::int as value from calls
     where phone_line_id = any (${ids}::uuid[]) and ended_at is null and forwarded_to is null and switch_call_id <> ${callId}
     group by 1`,
  forwards: (ids, callId) => sql`
    select phone_line_id as key, count(*)::int as value from calls
     where phone_line_id = any (${ids}::uuid[]) and ended_at is null and forwarded_to is not null and switch_call_id <> ${callId}
     group by 1`,
  seconds: (keys) => sql`
    select key, ${internationalSeconds(sql`split_part(key, ' ', 1)`, sql`split_part(key, ' ', 2)`)} as value
      from unnest(${keys}::text[]) as key`,
};

export interface Sources {
  /** What reads the rows of the resellers that are known to be involved. */
  known: Db[];
  /** What reads those of the resellers that have one of these numbers. The same reseller always gets the same. */
  holding?(numbers: string[]): Promise<Db[]>;
  account?: RoutingAccount;
  /** The call that is being planned, which takes up no path yet. */
  callId?: string;
}

/**
 * Plans a call from the database, fetching only what it can reach. Each round plans with what is known, and then looks
 * up what was asked about.
 */
export class LookUps {
  private readonly found = new Map<string, unknown[]>();
  private readonly missing = new Map<Kind, Set<string>>();
  private readonly readers: Set<Db>;

  constructor(private readonly sources: Sources) {
    this.readers = new Set(sources.known);
  }

  async run<Result>(plan: (world: World) => Result): Promise<Result> {
    const world: World = {
      directory: {
        account: () => this.sources.account,
        holders: (number) => this.get('holder', number),
        extension: (customerId, keys) => this.get('extension', `${customerId} ${keys}`)[0],
        line: (id) => this.get('line', id)[0],
        group: (id) => this.get('group', id)[0],
        bridge: (id) => this.get('bridge', id)[0],
      },
      live: {
        calls: (id) => this.get('calls', id)[0] ?? 0,
        forwards: (id) => this.get('forwards', id)[0] ?? 0,
        internationalSeconds: ({ id, timezone }) =>
          this.get('seconds', `${id} ${lastMidnight(timezone)}`)[0] ?? 0,
      },
    };
    for (;;) {
      const result = plan(world);
      if (this.missing.size === 0) return result;
      for (const [kind, keys] of this.missing) await this.fetch(kind, [...keys]);
      this.missing.clear();
    }
  }

  private get<Wanted extends Kind>(kind: Wanted, key: string): Found[Wanted][] {
    const known = this.found.get(`${kind} ${key}`);
    if (!known) this.missing.set(kind, (this.missing.get(kind) ?? new Set<string>()).add(key));
    return (known ?? []) as Found[Wanted][];
  }

  private async fetch(kind: Kind, keys: string[]): Promise<void> {
    const { holding, callId = '' } = this.sources;
    const readers = kind === 'holder' && holding ? await holding(keys) : [...this.readers];
    for (const key of keys) this.found.set(`${kind} ${key}`, []);
    for (const reader of readers) {
      this.readers.add(reader);
      const query = sql<{ key: string; value: unknown }>`${queries[kind](keys, callId)}`;
      for (const { key, value } of (await prepared(query).execute(reader)).rows)
        this.found.get(`${kind} ${key}`)?.push(value);
    }
  }
}
