// Rows in the shapes that shared-routing plans with. A switch's snapshot and the server's own look-ups both use these.
import type {
  HeldNumber,
  Office,
  RoutingBridge,
  RoutingCustomer,
  RoutingGroup,
  RoutingLine,
  RoutingMenu,
  RoutingSchedule,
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
  ${columns('customers', 'id partner_id status timezone language')},
  'international', jsonb_build_object(
    'countries', international_countries, 'satellite', satellite_calling, 'daily_minutes', international_daily_minutes),
  'music', (select file_id from hold_music where customer_id = customers.id),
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

const location = sql`(
  select jsonb_build_object('id', locations.id, 'number', (
           select '+' || number from phone_numbers
            where id = coalesce(number_id, emergency_number_id) and may_present(number, partner_id, customer_id)))
    from extensions join locations on locations.id = location_id where phone_line_id = lines.id)`;

/** The lines of a list of extensions, in its order. */
function linesOf(extensionIds: string): RawBuilder<string[]> {
  const ids = sql.ref(extensionIds);
  return sql`array(
    select phone_line_id from extensions where id = any (${ids}) and phone_line_id is not null
     order by array_position(${ids}, id))`;
}

/** Apart, since a function takes no more than 100 arguments. */
const faxSettings = sql`jsonb_build_object(${columns(
  'lines',
  `incoming_fax_mode incoming_fax_mode_machine_sf incoming_fax_mode_machine_t38 incoming_fax_mode_machine_t38_reinvite
   outgoing_fax_machine outgoing_fax_machine_sf outgoing_fax_machine_t38 outgoing_fax_machine_t38_reinvite
   outgoing_fax_machine_disable_ecm`,
)})`;

/** Of `lineRows`. */
export const lineEntry: Entry<RoutingLine> = sql`jsonb_build_object(
  ${columns(
    'lines',
    `id status mode call_paths features outbound_caller_id_mode international_calling premium_calling default_area_code
     do_not_disturb block_anonymous call_screen enhanced_caller_id record_inbound record_outbound record_ondemand
     announce_recording ringback_region
     sip_force_contact sip_sticky_contact sip_force_ping sip_force_expires sip_force_expires_value`,
  )},
  'sip_media_handling', case when 'media_bypass' = any (lines.unconfirmed_settings) then 'default' else lines.sip_media_handling end,
  'number', '+' || main.number,
  'may_present_number', ${mayPresentNumber},
  'may_present_caller_id', ${mayPresentChoice},
  'emergency_number', '+' || ${emergencyNumber},
  'cnam', main.cnam,
  'outbound_caller_id', '+' || lines.outbound_caller_id,
  'extension', (
    select jsonb_build_object('extension', extension, 'name', display_name) from extensions where phone_line_id = lines.id),
  'location', ${location},
  'forwarding', ${forwarding},
  'is_forwarding_locked', 'call_forwarding' = any (locked_settings_of(lines.id)),
  'follow_me', ${followMe},
  'speed_dial', (select rules from speed_dial where id = lines.id),
  'voicemail', (
    select jsonb_build_object(${columns(
      'box',
      'status pickup_timeout min_duration skip_greeting skip_instructions skip_checkpin greeting_file_id',
    )}, 'is_full', is_voicemail_full(lines.id)) from voicemail_boxes as box where phone_line_id = lines.id),
  'blocked', array(
    select jsonb_build_object(${columns('blocked_numbers', 'phone_number action enabled')})
      from blocked_numbers where phone_line_id = lines.id order by phone_number),
  'accounts', array(
    select sip_username from ports join devices on devices.id = ports.device_id
     where phone_line_id = lines.id and ports.status = 'enabled' and devices.status = 'enabled'
    union select sip_username from line_accounts where id = lines.id
    union select sip_username from softphones where phone_line_id = lines.id and sip_password is not null
    order by 1)) || ${faxSettings}`;

export const groupRows = sql`ring_groups as ring join extensions as entry on entry.id = ring.id`;

/** Of `groupRows`. */
export const groupEntry: Entry<RoutingGroup> = sql`jsonb_build_object(
  ${columns('ring', 'id enabled strategy timeout max_wait announce_position exit_key')},
  'extension', entry.extension, 'name', entry.display_name,
  'fallback', routed_destination(ring.fallback),
  'member_line_ids', ${linesOf('ring.member_ids')}, 'signed_out_line_ids', ${linesOf('ring.signed_out_ids')})`;

/** Of a row of `schedules`. */
export const scheduleEntry: Entry<RoutingSchedule> = sql`jsonb_build_object(
  ${columns('schedules', 'id code timezone hours holidays us_holidays closed_on')},
  'open', routed_destination(open), 'closed', routed_destination(closed), 'holiday', routed_destination(holiday))`;

/** Of a row of `menus`. */
export const menuEntry: Entry<RoutingMenu> = sql`jsonb_build_object(
  ${columns('menus', 'id dial_extensions timeout repeats')}, 'prompt', prompt_file_id,
  'keys', (select coalesce(jsonb_object_agg(key, routed_destination(value)), '{}') from jsonb_each(keys)),
  'no_choice', routed_destination(no_choice), 'wrong_choice', routed_destination(wrong_choice),
  'recording', case when recording_code is not null then jsonb_build_object('code', recording_code, 'until', recording_until) end)`;

const ofCustomer = sql`(partner_id, customer_id) = (customers.partner_id, customers.id)`;

/** Of a row of `customers`. */
export const officeEntry: RawBuilder<Office> = sql`jsonb_build_object(
  'queue_ids', array(select id from ring_groups where ${ofCustomer} and strategy = 'queue' order by id),
  'schedule_ids', array(select id from schedules where ${ofCustomer} order by id),
  'menu_ids', array(select id from menus where ${ofCustomer} order by id),
  'shared_mailboxes', array(
    select jsonb_build_object('line_id', id, 'member_line_ids', ${linesOf('box.member_ids')})
      from shared_mailboxes as box where ${ofCustomer} order by id))`;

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
  'number', '+' || held.number, ${columns('held', 'partner_id customer_id')}, 'is_proven', is_proven(held.proof),
  'takes_outside_calls', is_reached(held.proof, held.partner_id, null),
  'is_virtual', held.usage = 'virtual_number' and held.destination is null,
  'destination', case when held.status <> 'enabled' then null
    when held.destination is not null then routed_destination(held.destination)
    when held.phone_line_id is not null then jsonb_build_object('type', 'line', 'id', held.phone_line_id)
    else (select ${extensionEntry} from extensions as entry where entry.id = held.extension_id) end)`;
