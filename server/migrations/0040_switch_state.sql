-- What the switch keeps a copy of: the accounts that may register, and each mailbox's lamp.

-- One row for each transaction that changed either. A counter would make all such transactions queue for one row, and
-- a sequence would move before they commit.
create table switch_changes (
  subject text not null,
  transaction_id xid8 not null default pg_current_xact_id(),
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (subject, transaction_id)
);
alter table switch_changes enable row level security;

create function note_switch_change() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into switch_changes (subject) values (tg_argv[0]) on conflict do nothing;
  return null;
end $$;

create trigger tell_switch after delete or update of sip_username, sip_password, sip_codecs, phone_line_id, status on ports
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after insert or delete or update of sip_username, sip_password on line_accounts
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after update of status on devices
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after update of phone_line_id, usage on phone_numbers
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after insert or delete or update of status, read_at on voicemail_messages
  for each row execute function note_switch_change('lamps');

-- Differs after any change. The count catches a transaction that commits after a later one.
create function switch_version(wanted text) returns text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select count(*) || '-' || coalesce(max(transaction_id), '0') from switch_changes where subject = wanted);

-- The latest row stays, so that a version never comes round again.
create function forget_switch_changes() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from switch_changes old
   where created_at < now() - interval '1 hour'
     and exists (select from switch_changes where subject = old.subject and transaction_id > old.transaction_id);
end;

-- A disabled line stays, so that it can call 911. A port whose password nobody has been given cannot register.
create function sip_accounts()
  returns table (username text, sealed_password text, line_id uuid, codecs text[], number text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select sip_username, sip_password, line_id, codecs, number
    from (select sip_username, sip_password, phone_line_id as line_id, sip_codecs as codecs
            from ports join devices on devices.id = ports.device_id
           where sip_password is not null and ports.status = 'enabled' and devices.status = 'enabled'
          union all
          select sip_username, sip_password, id, '{}' from line_accounts) accounts
    left join phone_numbers on phone_line_id = line_id and usage = 'primary_number'
   order by sip_username;
end;

create function voicemail_lamps() returns table (line_id uuid, unread integer, heard integer)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select phone_line_id, count(*) filter (where read_at is null), count(read_at)
    from voicemail_messages where status = 'new' group by phone_line_id;
end;
