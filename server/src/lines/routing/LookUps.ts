import {
  callBackMs,
  type Destination,
  type HeldNumber,
  type Office,
  type RoutingAccount,
  type RoutingBridge,
  type RoutingCustomer,
  type RoutingGroup,
  type RoutingLine,
  type RoutingMenu,
  type RoutingSchedule,
  type World,
} from '@patchbay/shared-routing';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { prepared } from '../../core/database/prepared';
import { internationalSeconds, lastMidnight } from '../../customers/international/usage';
import * as entries from './entries';

/** What can be looked up, by its key. */
interface Found {
  holder: HeldNumber;
  extension: Destination;
  customer: RoutingCustomer;
  line: RoutingLine;
  group: RoutingGroup;
  bridge: RoutingBridge;
  schedule: RoutingSchedule;
  menu: RoutingMenu;
  office: Office;
  ringing: string;
  emergency: { line_id: string; at: number };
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
const queries: Record<Kind, (keys: string[], callId: string, at: number) => RawBuilder<unknown>> = {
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
  schedule: (ids) => sql`
    select id as key, ${withCustomer(entries.scheduleEntry, 'schedules')} as value from schedules where id = any (${ids}::uuid[])`,
  menu: (ids) => sql`
    select id as key, ${withCustomer(entries.menuEntry, 'menus')} as value from menus where id = any (${ids}::uuid[])`,
  customer: (ids) =>
    sql`select id as key, ${entries.customerEntry} as value from customers where id = any (${ids}::uuid[])`,
  office: (ids) =>
    sql`select id as key, ${entries.officeEntry} as value from customers where id = any (${ids}::uuid[])`,
  ringing: (ids) => sql`
    select customer_id as key, phone_line_id as value from calls
     where customer_id = any (${ids}::uuid[]) and ended_at is null and answered_at is null and side = 'callee'
       and phone_line_id is not null order by start_time`,
  emergency: (numbers, _callId, at) => sql`
    select key, jsonb_build_object('line_id', calls.phone_line_id, 'at', extract(epoch from start_time) * 1000) as value
      from unnest(${numbers}::text[]) as key join phone_numbers as held on held.number = substr(key, 2)
      join calls on calls.customer_id = held.customer_id and caller_id_number = held.number and to_number = '911'
     where start_time between ${new Date(at - callBackMs)} and ${new Date(at)} and calls.phone_line_id is not null
     order by start_time desc`,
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
  /** When it is planned for, if not now. */
  at?: string;
}

/**
 * Plans a call from the database, fetching only what it can reach. Each round plans with what is known, and then looks
 * up what was asked about.
 */
export class LookUps {
  private readonly found = new Map<string, unknown[]>();
  private readonly missing = new Map<Kind, Set<string>>();
  private readonly readers: Set<Db>;
  private readonly at: number;

  constructor(private readonly sources: Sources) {
    this.readers = new Set(sources.known);
    this.at = sources.at ? Date.parse(sources.at) : Date.now();
    // Such as a leap second.
    if (Number.isNaN(this.at)) throw invalid({ at: 'Must be a time such as 2027-01-31T08:00:00Z.' });
  }

  async run<Result>(plan: (world: World) => Result): Promise<Result> {
    const world: World = {
      at: this.at,
      directory: {
        account: () => this.sources.account,
        holders: (number) => this.get('holder', number),
        extension: (customerId, keys) => this.get('extension', `${customerId} ${keys}`)[0],
        customer: (id) => this.get('customer', id)[0],
        line: (id) => this.get('line', id)[0],
        group: (id) => this.get('group', id)[0],
        bridge: (id) => this.get('bridge', id)[0],
        schedule: (id) => this.get('schedule', id)[0],
        menu: (id) => this.get('menu', id)[0],
        office: (customerId) => this.get('office', customerId)[0],
      },
      live: {
        calls: (id) => this.get('calls', id)[0] ?? 0,
        forwards: (id) => this.get('forwards', id)[0] ?? 0,
        ringing: (customerId) => this.get('ringing', customerId),
        emergencyCall: (number) => this.get('emergency', number)[0],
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
      const query = sql<{ key: string; value: unknown }>`${queries[kind](keys, callId, this.at)}`;
      for (const { key, value } of (await prepared(query).execute(reader)).rows)
        this.found.get(`${kind} ${key}`)?.push(value);
    }
  }
}
