// Rows in the shapes that shared-routing plans with. A switch's snapshot and the server's own look-ups both use these.
import type {
  HeldNumber,
  RoutingBridge,
  RoutingCustomer,
  RoutingGroup,
  RoutingLine,
} from '@patchbay/shared-routing';
import { sql, type RawBuilder } from 'kysely';
import { emergencyNumber, mayPresentChoice, mayPresentNumber } from '../shownNumbers';

type Entry<Shape> = RawBuilder<Omit<Shape, 'customer'>>;

/** Pairs for `jsonb_build_object`, of columns that keep their names. */
function columns(table: string, names: string): RawBuilder<unknown> {
  return sql.join(names.split(/\s+/).map((name) => sql`${sql.lit(name)}, ${sql.ref(`${table}.${name}`)}`));
}

/** Of a row of `customers`. In a `where`, the filter would lead the planner to an index of all the reseller's numbers. */
export const customerEntry: RawBuilder<RoutingCustomer> = sql`jsonb_build_object(
  ${columns('customers', 'id partner_id status timezone')},
  'international', jsonb_build_object(
    'countries', international_countries, 'satellite', satellite_calling, 'daily_minutes', international_daily_minutes),
  'number', (
    select '+' || min(number) filter (where status = 'enabled' and type <> 'external' and may_present(number, partner_id, customer_id))
      from phone_numbers where (partner_id, customer_id) = (customers.partner_id, customers.id)))`;

export const lineRows = sql`phone_lines as lines
  left join phone_numbers as main on main.phone_line_id = lines.id and main.usage = 'primary_number'`;

const forwarding = sql`(
  select jsonb_build_object(
    ${columns('rules', 'always_enabled busy_enabled no_answer_enabled offline_enabled')},
    'always', routed_destination(always), 'busy', routed_destination(busy),
    'no_answer', routed_destination(no_answer), 'offline', routed_destination(offline))
    from call_forwarding as rules where id = lines.id)`;

const followMe = sql`(
  select jsonb_build_object(
    ${columns('settings', 'enabled caller_id_mode line_initial_ring line_always_ring ignore_busy')},
    'destinations', array(
      select entry - 'order' || jsonb_build_object('destination', routed_destination(entry -> 'destination'))
        from jsonb_array_elements(destinations) as entry),
    'ending', case no_answer_destination
      when 'busy' then jsonb_build_object('type', 'hang_up')
      when 'external' then routed_destination(no_answer_destination_extra)
      else jsonb_build_object('type', 'voicemail', 'id', lines.id) end)
    from follow_me as settings where id = lines.id)`;

/** Of `lineRows`. */
export const lineEntry: Entry<RoutingLine> = sql`jsonb_build_object(
  ${columns(
    'lines',
    `id status mode call_paths features outbound_caller_id_mode international_calling premium_calling default_area_code
     do_not_disturb block_anonymous call_screen enhanced_caller_id record_inbound record_outbound sip_media_handling
     incoming_fax_mode`,
  )},
  'number', '+' || main.number,
  'may_present_number', ${mayPresentNumber},
  'may_present_caller_id', ${mayPresentChoice},
  'emergency_number', '+' || ${emergencyNumber},
  'cnam', main.cnam,
  'outbound_caller_id', '+' || lines.outbound_caller_id,
  'extension', (
    select jsonb_build_object('extension', extension, 'name', display_name) from extensions where phone_line_id = lines.id),
  'forwarding', ${forwarding},
  'is_forwarding_locked', 'call_forwarding' = any (locked_settings_of(lines.id)),
  'follow_me', ${followMe},
  'speed_dial', (select rules from speed_dial where id = lines.id),
  'voicemail', (
    select jsonb_build_object(${columns(
      'box',
      'status pickup_timeout min_duration skip_greeting skip_instructions skip_checkpin greeting_file_id',
    )}) from voicemail_boxes as box where phone_line_id = lines.id),
  'blocked', array(
    select jsonb_build_object(${columns('blocked_numbers', 'phone_number action enabled')})
      from blocked_numbers where phone_line_id = lines.id order by phone_number),
  'accounts', array(
    select sip_username from ports join devices on devices.id = ports.device_id
     where phone_line_id = lines.id and ports.status = 'enabled' and devices.status = 'enabled'
    union select sip_username from line_accounts where id = lines.id
    order by 1))`;

export const groupRows = sql`ring_groups as ring join extensions as entry on entry.id = ring.id`;

/** Of `groupRows`. */
export const groupEntry: Entry<RoutingGroup> = sql`jsonb_build_object(
  ${columns('ring', 'id enabled strategy timeout')}, 'extension', entry.extension, 'name', entry.display_name,
  'fallback', routed_destination(ring.fallback),
  'member_line_ids', array(
    select phone_line_id from extensions where id = any (ring.member_ids) and phone_line_id is not null
     order by array_position(ring.member_ids, id)))`;

export const bridgeRows = sql`conference_bridges as bridge join extensions as entry on entry.id = bridge.id`;

/** Of `bridgeRows`. Its PINs are sealed. */
export const bridgeEntry: Entry<RoutingBridge> = sql`jsonb_build_object(
  ${columns('bridge', 'id status bypass_pin_internally waiting_room announce enter_muted end_when_host_leaves record')},
  'extension', entry.extension, 'name', entry.display_name, 'participant_pin', pin1, 'host_pin', pin2)`;

/** Where a row of `extensions`, named `entry`, leads. */
export const extensionEntry = sql`jsonb_build_object(
  'type', entry.kind, 'id', case entry.kind when 'line' then entry.phone_line_id else entry.id end,
  'extension', entry.extension)`;

/** Whether calls are routed to a row of `phone_numbers`, named `held`. */
export const isHosted = sql`(held.status in ('reseller_inventory', 'enabled', 'disabled') and held.type <> 'external')`;

export const numberEntry: RawBuilder<HeldNumber> = sql`jsonb_build_object(
  'number', '+' || held.number, 'partner_id', held.partner_id, 'is_proven', is_proven(held.proof),
  'takes_outside_calls', is_reached(held.proof, held.partner_id, null),
  'destination', case when held.status <> 'enabled' then null
    when held.phone_line_id is not null then jsonb_build_object('type', 'line', 'id', held.phone_line_id)
    else (select ${extensionEntry} from extensions as entry where entry.id = held.extension_id) end)`;
