-- What decides where a line's calls go. Outside numbers are in E.164 with the plus, so they are never ambiguous.
-- A setting applies only while the line is allowed its feature, and is kept while it is not.

-- Each line has one row in each of the next three tables, under the line's own id.
create table call_forwarding (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  always_enabled boolean not null default false,
  always text check (always is not null or not always_enabled),
  busy_enabled boolean not null default false,
  busy text check (busy is not null or not busy_enabled),
  no_answer_enabled boolean not null default false,
  no_answer text check (no_answer is not null or not no_answer_enabled),
  offline_enabled boolean not null default false,
  offline text check (offline is not null or not offline_enabled),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('call_forwarding', 'customer_id = current_customer_id()');
call track_changes('call_forwarding');

create type follow_me_caller_id as enum ('caller', 'line');
create type follow_me_ending as enum ('busy', 'voicemail', 'external');

create table follow_me (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  enabled boolean not null default false,
  caller_id_mode follow_me_caller_id not null default 'caller',
  line_initial_ring integer not null default 15,
  line_always_ring boolean not null default false,
  ignore_busy boolean not null default false,
  no_answer_destination follow_me_ending not null default 'busy',
  no_answer_destination_extra text
    check (no_answer_destination_extra is not null or no_answer_destination <> 'external'),
  destinations jsonb not null default '[]',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('follow_me', 'customer_id = current_customer_id()');
call track_changes('follow_me');

create table speed_dial (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  rules jsonb not null default '[]',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('speed_dial', 'customer_id = current_customer_id()');
call track_changes('speed_dial');

-- They come and go with their line, whose own entry says all there is to say about that.
create or replace trigger audit after update on call_forwarding for each row
  when (current_user_id() is not null) execute function audit_change('{}');
create or replace trigger audit after update on follow_me for each row
  when (current_user_id() is not null) execute function audit_change('{}');
create or replace trigger audit after update on speed_dial for each row
  when (current_user_id() is not null) execute function audit_change('{}');

create type blocking_action as enum ('voicemail', 'reject', 'busy', 'hold');
create type blocking_category as enum
  ('personal', 'telemarketer', 'phone_survey', 'robocaller', 'political_org', 'collection_org', 'other');

create table blocked_numbers (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  phone_number text not null,
  enabled boolean not null default true,
  action blocking_action not null default 'reject',
  category blocking_category not null default 'personal',
  description text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  constraint a_line_blocks_a_number_once unique (phone_line_id, phone_number),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade
);
call isolate_tenants('blocked_numbers', 'customer_id = current_customer_id()');
call track_changes('blocked_numbers');

-- A line's own SIP account, for softphones and trunks. It is made when it is first asked for, so one that was
-- never handed out cannot be used.
create table line_accounts (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  sip_username text not null unique,
  -- Encrypted by the server.
  sip_password text not null,
  registered_until timestamptz(3),
  last_registered timestamptz(3),
  last_network_ip text,
  user_agent text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('line_accounts', 'customer_id = current_customer_id()');
call track_changes('line_accounts', secrets => '{sip_username,sip_password}');

-- As record_registrations does for ports, and from the same list.
create function record_line_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with seen as (
    select distinct on (username) *
      from jsonb_to_recordset(registrations)
           as entry (username text, ip text, user_agent text, expires_at timestamptz(3))
     where expires_at > now()
     order by username, expires_at desc, ip),
  changed as (
    select line_accounts.id, seen.*
      from line_accounts left join seen on seen.username = sip_username
     where registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, line_accounts.user_agent) is distinct from (seen.ip, seen.user_agent))
     order by line_accounts.id
       for no key update of line_accounts)
  update line_accounts
     set registered_until = changed.expires_at,
         last_registered = case when changed.username is null then last_registered else now() end,
         last_network_ip = coalesce(changed.ip, last_network_ip),
         user_agent = case when changed.username is null then line_accounts.user_agent else changed.user_agent end
    from changed
   where changed.id = line_accounts.id;
end;
