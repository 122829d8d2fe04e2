import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { portIsRegistered } from '../devices/resource';
import { hasNoEmergencyAddress } from '../numbers/resource';
import { PhoneLine, Voicemail } from './schemas';
import { emergencyNumber, mayPresentChoice, mayPresentNumber } from './shownNumbers';

export const phoneLines = defineResource({
  name: 'PhoneLine',
  noun: 'phone line',
  schema: PhoneLine,
  source: (tx) =>
    tx
      .selectFrom('phone_lines as lines')
      .innerJoin('customers', 'customers.id', 'lines.customer_id')
      .leftJoin('phone_numbers as main', (join) =>
        join.onRef('main.phone_line_id', '=', 'lines.id').on('main.usage', '=', sql.lit('primary_number')),
      )
      .leftJoin('line_names as names', 'names.id', 'lines.id')
      .leftJoin('line_accounts as account', 'account.id', 'lines.id')
      .where('customers.status', '<>', 'deleted')
      .select([
        'lines.id',
        'lines.created_at',
        'lines.updated_at',
        'lines.customer_id',
        'names.name',
        'names.extension',
        'names.label',
        'lines.status',
        'mode',
        'call_paths',
        'outbound_caller_id_mode',
        'outbound_caller_id',
        'do_not_disturb',
        'block_anonymous',
        'call_screen',
        'record_inbound',
        'record_outbound',
        'record_ondemand',
        'international_calling',
        'premium_calling',
        'enhanced_caller_id',
        'ringback_region',
        'default_area_code',
        'sip_force_contact',
        'sip_sticky_contact',
        'sip_force_ping',
        'sip_force_expires',
        'sip_force_expires_value',
        'sip_media_handling',
        'incoming_fax_mode',
        'fax_emails',
        'incoming_fax_notify_by_email',
        'incoming_fax_notify_by_email_attach',
        'incoming_fax_notify_by_portal',
        'incoming_fax_mode_machine_sf',
        'incoming_fax_mode_machine_t38',
        'incoming_fax_mode_machine_t38_reinvite',
        'outgoing_fax_web_enabled',
        'outgoing_fax_email2fax',
        'outgoing_fax_machine',
        'outgoing_fax_machine_sf',
        'outgoing_fax_machine_t38',
        'outgoing_fax_machine_t38_reinvite',
        'outgoing_fax_machine_disable_ecm',
        'cnam',
        'customers.display_name as customer_name',
        'customers.type as customer_type',
        'customers.status as customer_status',
        'main.id as primary_number_id',
        'number',
        'number_display',
        'e911address_id',
        'e911_error',
        mayPresentNumber.as('may_present_number'),
        mayPresentChoice.as('may_present_caller_id'),
        emergencyNumber.as('emergency_number'),
        sql`coalesce(e911enabled, false)`.as('e911enabled'),
        sql`coalesce(e911_status, 'disabled')`.as('e911_status'),
        sql`lines.status = 'enabled' and ${hasNoEmergencyAddress}`.as('lacks_e911'),
        sql`features || jsonb_build_object('e911', coalesce(e911enabled, false))`.as('features'),
        sql`locked_settings_of(lines.id)`.as('locked_settings'),
        sql`concat_ws(' ', number, search_key(customers.display_name), search_key(names.name), names.extension)`.as(
          'search',
        ),
      ])
      .select((eb) => {
        const ports = eb.selectFrom('ports').whereRef('ports.phone_line_id', '=', 'lines.id');
        const isOnline = eb.exists(ports.select('ports.id').where(portIsRegistered));
        const portsLastSeen = ports.select(({ fn }) => fn.max('ports.last_registered').as('latest'));
        const isRegistered = sql`(${isOnline} or coalesce(account.registered_until > now(), false))`;
        const isInCall = sql`exists (select from calls where calls.phone_line_id = lines.id and ended_at is null)`;
        return [
          isRegistered.as('is_registered'),
          sql`case when ${isInCall} then 'live_call' when ${isRegistered} then 'registered' else 'offline' end`.as(
            'state',
          ),
          sql`greatest(${portsLastSeen}, account.last_registered)`.as('last_registered'),
          eb
            .selectFrom('voicemail_boxes as box')
            .select('box.id')
            .whereRef('box.phone_line_id', '=', 'lines.id')
            .as('voicemail_id'),
        ];
      }),
  searchable: true,
  summary: {
    of: 'phone_lines',
    tallied: ['status', 'mode', 'customer_type', 'lacks_e911', 'is_registered', 'state'],
    fields: ['number', 'name', 'customer_name', 'e911_status'],
    lapsing: ['is_registered', 'state'],
  },
  customerField: 'customer_id',
  embeds: {
    customer: { resource: 'Customer', one: 'customer_id' },
    primary_number: { resource: 'PhoneNumber', one: 'primary_number_id' },
    phone_numbers: { resource: 'PhoneNumber', many: 'phone_line_id', sort: 'usage,number' },
    ports: { resource: 'Port', many: 'phone_line_id', sort: 'device_id,port_number', embed: ['device'] },
    voicemail: { resource: 'Voicemail', one: 'voicemail_id' },
    call_forwarding: { resource: 'CallForwarding', one: 'id' },
    follow_me: { resource: 'FollowMe', one: 'id' },
    speed_dial: { resource: 'SpeedDial', one: 'id' },
  },
});

export const voicemailBoxes = defineResource({
  name: 'Voicemail',
  noun: 'voicemail box',
  schema: Voicemail,
  source: (tx) =>
    tx.selectFrom('voicemail_boxes').select([
      'id',
      'created_at',
      'updated_at',
      'phone_line_id',
      'status',
      'timezone',
      'attach_audio',
      'pickup_timeout',
      'min_duration',
      'emails',
      'phones',
      'say_time',
      'say_caller_id',
      'say_duration',
      'skip_greeting',
      'skip_instructions',
      'skip_checkpin',
      'notify_by_email',
      'notify_by_sms',
      'delete_after_notify',
      'transcription',
      // The PIN opens the box from a phone, where messages can be deleted.
      sql`(select pin from users where users.id = current_user_id() and not read_only)`.as('pin'),
    ]),
  pins: ['pin'],
});
