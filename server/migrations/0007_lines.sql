create type line_mode as enum ('voice_fax', 'voice', 'fax', 'sip_trunk');
create type line_status as enum ('enabled', 'disabled');
create type caller_id_mode as enum ('primary_number', 'assigned_number', 'custom_number', 'blocked_number');
create type media_handling as enum ('default', 'bypass');
create type incoming_fax_mode as enum ('none', 'intercept', 'machine');

-- A line's E-911 setting is its primary number's. It is stored only there, so the two cannot disagree.
create table phone_lines (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  mode line_mode not null default 'voice_fax',
  status line_status not null default 'enabled',
  call_paths integer not null default 1 check (call_paths between 1 and 20),
  outbound_caller_id_mode caller_id_mode not null default 'primary_number',
  outbound_caller_id text,
  -- What the line is allowed to do. The switches below say what it does now.
  features jsonb not null,
  do_not_disturb boolean not null default false,
  block_anonymous boolean not null default false,
  call_screen boolean not null default false,
  record_inbound boolean not null default false,
  record_outbound boolean not null default false,
  record_ondemand boolean not null default false,
  international_calling boolean not null default false,
  enhanced_caller_id boolean not null default false,
  ringback_region text not null default 'US',
  default_area_code text,
  sip_force_contact boolean not null default false,
  sip_sticky_contact boolean not null default false,
  sip_force_ping boolean not null default false,
  sip_force_expires boolean not null default false,
  sip_force_expires_value integer,
  sip_media_handling media_handling not null default 'default',
  incoming_fax_mode incoming_fax_mode not null default 'none',
  fax_emails text[] not null default '{}',
  incoming_fax_notify_by_email boolean not null default false,
  incoming_fax_notify_by_email_attach boolean not null default true,
  incoming_fax_notify_by_portal boolean not null default true,
  incoming_fax_mode_machine_sf boolean not null default false,
  incoming_fax_mode_machine_t38 boolean not null default false,
  incoming_fax_mode_machine_t38_reinvite boolean not null default false,
  outgoing_fax_web_enabled boolean not null default true,
  outgoing_fax_email2fax boolean not null default false,
  outgoing_fax_machine boolean not null default true,
  outgoing_fax_machine_sf boolean not null default false,
  outgoing_fax_machine_t38 boolean not null default false,
  outgoing_fax_machine_t38_reinvite boolean not null default false,
  outgoing_fax_machine_disable_ecm boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  constraint only_a_trunk_has_several_call_paths check (mode = 'sip_trunk' or call_paths = 1),
  constraint a_forced_expiry_has_a_value check (sip_force_expires_value is not null or not sip_force_expires),
  constraint fax_mail_has_a_recipient check (fax_emails <> '{}' or not incoming_fax_notify_by_email),
  constraint a_chosen_caller_id_has_a_number
    check (outbound_caller_id_mode in ('primary_number', 'blocked_number') or outbound_caller_id is not null)
);
create index on phone_lines (partner_id, created_at desc, id desc);
call isolate_tenants('phone_lines', 'customer_id = current_customer_id()');
call track_changes('phone_lines');

alter table phone_numbers
  add foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id);
alter table ports
  add foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id);

create type voicemail_status as enum ('enabled', 'disabled');
create type voicemail_audio as enum ('no', 'attachment', 'download_link', 'listen_link');

-- Every line has one, whatever its mode, so that the settings outlast a change of mode.
create table voicemail_boxes (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null unique,
  status voicemail_status not null default 'enabled',
  pin text not null,
  timezone text not null,
  attach_audio voicemail_audio not null default 'attachment',
  pickup_timeout integer not null default 25,
  min_duration integer not null default 2,
  emails text[] not null default '{}',
  phones text[] not null default '{}',
  say_time boolean not null default false,
  say_caller_id boolean not null default false,
  say_duration boolean not null default false,
  skip_greeting boolean not null default false,
  skip_instructions boolean not null default false,
  skip_checkpin boolean not null default false,
  notify_by_email boolean not null default false,
  notify_by_sms boolean not null default false,
  delete_after_notify boolean not null default false,
  transcription boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade,
  constraint voicemail_mail_has_a_recipient check (emails <> '{}' or not notify_by_email),
  constraint voicemail_sms_has_a_recipient check (phones <> '{}' or not notify_by_sms),
  constraint deleting_follows_a_notice check (notify_by_email or notify_by_sms or not delete_after_notify),
  constraint a_transcript_is_mailed check (notify_by_email or not transcription)
);
call isolate_tenants('voicemail_boxes', 'customer_id = current_customer_id()');
call track_changes('voicemail_boxes', secrets => '{pin}');
