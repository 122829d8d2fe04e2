import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../core/database/Database';
import { prepared } from '../../core/database/Reader';
import { emergencyNumber, mayPresentChoice, mayPresentNumber } from '../shownNumbers';
import type { Directory, Listing, RoutingLine } from './directory';
import type { Plan } from './schemas';

export type Listings = Map<string, Listing>;

/**
 * Plans a call, fetching only the lines that it can reach. Each round plans with what is known and then looks up the
 * numbers that were asked about, so there is one round for each forwarding in the longest chain.
 */
export async function withLookUps(
  planWith: (directory: Directory) => Plan,
  lookUp: (addresses: string[], caller: string | null) => Promise<Listings>,
): Promise<Plan> {
  const known = new Map<string, Listing | undefined>();
  for (;;) {
    const unknown = new Map<string | null, Set<string>>();
    const plan = planWith((address, caller) => {
      const key = `${address} ${caller}`;
      if (!known.has(key)) unknown.set(caller, (unknown.get(caller) ?? new Set<string>()).add(address));
      return known.get(key);
    });
    if (unknown.size === 0) return plan;
    for (const [caller, addresses] of unknown) {
      const found = await lookUp([...addresses], caller);
      for (const address of addresses) known.set(`${address} ${caller}`, found.get(address));
    }
  }
}

/** Those of the numbers that are hosted here, as far as the transaction may see. `callId` is the call being planned. */
export async function findListings(db: Db, numbers: string[], callId?: string): Promise<Listings> {
  const { rows } = await prepared(sql<Listing & { number: string }>`
    select '+' || held.number as number,
           case when held.status = 'enabled' then ${routingLine(sql`held.phone_line_id`, callId)} end as line,
           case when held.status = 'enabled' then ${routingGroup(sql`held.extension_id`, callId)} end as "group",
           case when held.status = 'enabled' then ${routingBridge(sql`held.extension_id`)} end as bridge
      from phone_numbers as held
     where held.number = any (${numbers.map((number) => number.replace('+', ''))}::text[])
       and held.status in ('reseller_inventory', 'enabled', 'disabled') and held.type <> 'external'`).execute(
    db,
  );
  return new Map(rows.map(({ number, ...listing }) => [number, listing]));
}

/** Those of the addresses that are extensions in use. */
export async function findExtensions(db: Db, addresses: string[], callId?: string): Promise<Listings> {
  const listings: Listings = new Map();
  for (const address of addresses) {
    const [extension, customerId] = address.split('@');
    if (!customerId) continue;
    const { rows } = await prepared(sql<Listing>`
      select ${routingLine(sql`dialed.phone_line_id`, callId)} as line,
             ${routingGroup(sql`dialed.id`, callId)} as "group", ${routingBridge(sql`dialed.id`)} as bridge
        from extensions as dialed where customer_id = ${customerId} and extension = ${extension}`).execute(
      db,
    );
    if (rows[0]) listings.set(address, rows[0]);
  }
  return listings;
}

export async function findRoutingLine(db: Db, id: string, callId?: string): Promise<RoutingLine | null> {
  const { rows } = await prepared(
    sql<Listing>`select ${routingLine(sql`${id}::uuid`, callId)} as line`,
  ).execute(db);
  return rows[0]?.line ?? null;
}

const sharedExtension = sql`jsonb_build_object(
  'extension', entry.extension, 'name', entry.display_name,
  'customer_status', (select status from customers where id = entry.customer_id))`;

function routingGroup(id: RawBuilder<unknown>, callId?: string): RawBuilder<Listing['group']> {
  const memberLine = routingLine(sql`member.phone_line_id`, callId);
  return sql`(
    select to_jsonb(ring) || ${sharedExtension} || jsonb_build_object(
      'members', array(
        select ${memberLine} from extensions as member
         where member.id = any (ring.member_ids) and member.phone_line_id is not null
         order by array_position(ring.member_ids, member.id)),
      'fallback_line', (select ${memberLine} from extensions as member where member.id = ring.fallback_extension_id))
      from ring_groups as ring join extensions as entry on entry.id = ring.id
     where ring.id = ${id})`;
}

function routingBridge(id: RawBuilder<unknown>): RawBuilder<Listing['bridge']> {
  return sql`(
    select (to_jsonb(bridge) - 'pin1' - 'pin2') || ${sharedExtension}
           || jsonb_build_object('has_pin', coalesce(pin1, pin2) is not null)
      from conference_bridges as bridge join extensions as entry on entry.id = bridge.id
     where bridge.id = ${id})`;
}

/** One statement, so that a plan never mixes settings from before and after a change. */
function routingLine(id: RawBuilder<unknown>, callId = ''): RawBuilder<RoutingLine | null> {
  return sql`(
    select to_jsonb(lines) || jsonb_build_object(
      'number', '+' || main.number,
      'may_present_number', ${mayPresentNumber},
      'may_present_caller_id', ${mayPresentChoice},
      'emergency_number', '+' || ${emergencyNumber},
      'cnam', main.cnam,
      'outbound_caller_id', '+' || lines.outbound_caller_id,
      'customer_status', (select status from customers where id = lines.customer_id),
      'extension', (
        select jsonb_build_object('extension', extension, 'name', display_name)
          from extensions where phone_line_id = lines.id),
      'forwarding', (select to_jsonb(rules) from call_forwarding as rules where id = lines.id),
      'follow_me', (select to_jsonb(settings) from follow_me as settings where id = lines.id),
      'speed_dial', (select rules from speed_dial where id = lines.id),
      'voicemail', (select to_jsonb(box) - 'pin' from voicemail_boxes as box where phone_line_id = lines.id),
      'blocked', array(
        select jsonb_build_object('phone_number', phone_number, 'action', action, 'enabled', enabled)
          from blocked_numbers where phone_line_id = lines.id),
      'accounts', array(
        select sip_username from ports join devices on devices.id = ports.device_id
         where phone_line_id = lines.id and ports.status = 'enabled' and devices.status = 'enabled'
        union select sip_username from line_accounts where id = lines.id
        order by 1),
      'calls_in_progress', (
        select count(distinct switch_call_id) from calls
         where phone_line_id = lines.id and ended_at is null and switch_call_id <> ${callId}))
      from phone_lines as lines
      left join phone_numbers as main on main.phone_line_id = lines.id and main.usage = 'primary_number'
     where lines.id = ${id})`;
}
