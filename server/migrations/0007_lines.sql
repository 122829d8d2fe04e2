create type line_mode as enum ('voice_fax', 'voice', 'fax', 'sip_trunk');
create type line_status as enum ('enabled', 'disabled');
create type caller_id_mode as enum ('primary_number', 'assigned_number', 'custom_number', 'blocked_number');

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
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  constraint only_a_trunk_has_several_call_paths check (mode = 'sip_trunk' or call_paths = 1),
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
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade
);
call isolate_tenants('voicemail_boxes', 'customer_id = current_customer_id()');
call track_changes('voicemail_boxes', secrets => '{pin}');
