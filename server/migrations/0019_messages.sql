-- Voicemail, faxes and greetings. A message belongs to a line, and a line never changes customer, so no message
-- follows a number or a phone to its next holder.

create type message_status as enum ('new', 'deleted');

create table voicemail_messages (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  file_id uuid not null unique,
  from_number text,
  from_name text,
  duration integer not null,
  status message_status not null default 'new',
  read_at timestamptz(3),
  deleted_at timestamptz(3) check ((deleted_at is not null) = (status = 'deleted')),
  -- The addresses that have yet to be told of it.
  unnotified text[] not null default '{}',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, file_id) references files (partner_id, id),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade
);
create index on voicemail_messages (partner_id, customer_id, created_at desc);
create index on voicemail_messages (phone_line_id, created_at desc);
create index on voicemail_messages (partner_id, deleted_at) where deleted_at is not null;
call isolate_tenants('voicemail_messages', 'customer_id = current_customer_id()');
call track_changes('voicemail_messages');

create type fax_direction as enum ('inbound', 'outbound');
create type fax_delivery as enum ('queued', 'sending', 'delivered', 'failed');

create table fax_messages (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  file_id uuid not null unique,
  -- What the sender called the file.
  file_name text,
  direction fax_direction not null,
  from_number text,
  from_name text,
  to_number text check (to_number is not null or direction = 'inbound'),
  pages integer,
  delivery_status fax_delivery check ((delivery_status is not null) = (direction = 'outbound')),
  failure_reason text check ((failure_reason is not null) = (delivery_status is not distinct from 'failed')),
  -- Set from when a switch takes the fax until it says how that went.
  awaits_report boolean not null default false,
  status message_status not null default 'new',
  read_at timestamptz(3),
  deleted_at timestamptz(3) check ((deleted_at is not null) = (status = 'deleted')),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, file_id) references files (partner_id, id),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade
);
create index on fax_messages (partner_id, customer_id, created_at desc);
create index on fax_messages (phone_line_id, created_at desc);
create index on fax_messages (partner_id, deleted_at) where deleted_at is not null;
create index on fax_messages (created_at) where delivery_status = 'queued';
call isolate_tenants('fax_messages', 'customer_id = current_customer_id()');
call track_changes('fax_messages');

-- Opening a message is no change worth an entry, and a deleted line's own entry covers its messages.
create or replace trigger audit after update of status on voicemail_messages for each row
  when (current_user_id() is not null) execute function audit_change('{}');
create or replace trigger audit after insert or update of status on fax_messages for each row
  when (current_user_id() is not null) execute function audit_change('{}');

alter table voicemail_boxes
  add greeting_file_id uuid unique,
  add foreign key (partner_id, greeting_file_id) references files (partner_id, id);

-- A file goes with the row that names it in the given column, however that row goes: by a cascade too.
create function delete_own_file() returns trigger language plpgsql as $$
begin
  delete from files where id = (to_jsonb(old) ->> tg_argv[0])::uuid;
  return null;
end $$;

create trigger own_file after delete on voicemail_messages for each row execute function delete_own_file('file_id');
create trigger own_file after delete on fax_messages for each row execute function delete_own_file('file_id');
create trigger own_file after delete on voicemail_boxes for each row
  execute function delete_own_file('greeting_file_id');
create trigger replaced_file after update on voicemail_boxes for each row
  when (old.greeting_file_id is distinct from new.greeting_file_id)
  execute function delete_own_file('greeting_file_id');

-- Hands out each queued fax once, whatever its partner: twice would send it twice.
create function take_queued_faxes(lifetime interval)
  returns table (id uuid, from_number text, to_number text, file_id uuid, content_type text)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update fax_messages set delivery_status = 'sending', awaits_report = true
    from files
   where files.id = fax_messages.file_id
     and delivery_status = 'queued' and fax_messages.created_at >= now() - lifetime
  returning fax_messages.id, fax_messages.from_number, fax_messages.to_number, files.id, files.content_type;
end;

create function partner_of_fax(fax uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select partner_id from fax_messages where id = fax);
