-- Any line may list an address, which changes nothing for another. It sends from the one line that its owner confirmed.
create table fax_senders (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  email text not null check (email = lower(email)),
  is_confirmed boolean not null default false,
  code_hash text,
  code_expires_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (phone_line_id, email),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    on delete cascade
);
create index on fax_senders (email);
create unique index an_address_faxes_from_one_line on fax_senders (email) where is_confirmed;
-- An account's administrator clears the list, by giving the line to someone else.
call isolate_tenants('fax_senders', 'customer_id = current_customer_id()');
call confine_business_users('fax_senders');
call track_changes('fax_senders', '{code_hash}');

create function claims_of_fax_sender(address text)
  returns table (id uuid, partner_id uuid, customer_id uuid, phone_line_id uuid, is_confirmed boolean, code_hash text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, partner_id, customer_id, phone_line_id, is_confirmed,
         case when is_confirmed or code_expires_at > now() then code_hash end
    from fax_senders where email = address;
end;

-- Takes the address from the line that had it, whose code is then spent.
create function release_fax_sender(address text) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update fax_senders set is_confirmed = false, code_hash = null where email = address and is_confirmed;
end;

alter table fax_messages add mailed_by text;

-- What a mail that has been dealt with is known by, whether it was faxed or refused.
create table fax_mails (
  fingerprint text primary key,
  partner_id uuid not null default current_partner_id() references partners,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on fax_mails (partner_id, created_at);
call isolate_tenants('fax_mails');

-- It looks at every reseller's, since the address may have changed lines between two deliveries.
create function is_mail_known(fingerprints text[]) returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return exists (select from fax_mails where fingerprint = any (fingerprints));

create function fax_refusal(line_id uuid, is_mailed boolean) returns text language sql stable
begin atomic
  select case
      when customers.status <> 'enabled' then 'This account is ' || customers.status::text || ', so it cannot send a fax.'
      when lines.status <> 'enabled' then 'This line is disabled, so it cannot send a fax.'
      when not is_mailed and not outgoing_fax_web_enabled then 'Sending faxes from the web is off for this line.'
      when is_mailed and (not outgoing_fax_email2fax or 'email_to_fax' = any (unconfirmed_settings))
        then 'E-mail to fax is off for this line.'
    end
    from phone_lines as lines join customers on customers.id = lines.customer_id
   where lines.id = line_id;
end;

create or replace function fax_of_file(wanted uuid) returns table (partner_id uuid, refusal text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select fax.partner_id, fax_refusal(fax.phone_line_id, fax.mailed_by is not null)
    from fax_messages as fax
   where fax.file_id = wanted and fax.awaits_report and is_served(fax.partner_id);
end;

create function take_queued_faxes(lifetime interval)
  returns table (id uuid, partner_id uuid, line_id uuid, from_number text, to_number text, file_id uuid, content_type text)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update fax_messages set delivery_status = 'failed', failure_reason = fax_refusal(phone_line_id, mailed_by is not null)
   where delivery_status = 'queued' and fax_refusal(phone_line_id, mailed_by is not null) is not null;
  update fax_messages as fax set delivery_status = 'sending', awaits_report = true
    from files
   where files.id = fax.file_id and delivery_status = 'queued' and is_served(fax.partner_id)
     and coalesce(retry_at, fax.created_at) >= now() - lifetime and (retry_at is null or retry_at <= now())
  returning coalesce(retry_ids[attempt - 1], fax.id), fax.partner_id, phone_line_id, from_number, to_number, files.id,
            files.content_type;
end;

drop function fax_refusal(uuid);

-- A trigger, because a fax also ends where no job is being run: when a switch asks for it, or its line is deleted.
create function tell_fax_sender() returns trigger language plpgsql as $$
begin
  insert into jobs (partner_id, kind, payload)
  values (new.partner_id, 'messages.fax_result', jsonb_build_object('faxId', new.id, 'to', new.mailed_by));
  return null;
end $$;
create trigger tell_sender after update of delivery_status on fax_messages for each row
  when (new.mailed_by is not null and new.delivery_status <> old.delivery_status
        and new.delivery_status not in ('queued', 'sending'))
  execute function tell_fax_sender();

create trigger audit_cancellation after update of delivery_status on fax_messages for each row
  when (current_user_id() is not null and new.delivery_status = 'cancelled') execute function audit_change('{}');
