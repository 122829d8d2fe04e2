-- Calls and faxes that have changed since they were rated. It is filled while billing is off too, or a call that is
-- being reported as billing is turned on would be missed.
create table rating_queue (
  partner_id uuid not null default current_partner_id(),
  customer_id uuid not null,
  started_at timestamptz(3) not null,
  id uuid not null default gen_random_uuid(),
  source text not null,
  primary key (partner_id, customer_id, started_at, id)
);
call isolate_tenants('rating_queue');

create function queue_for_rating() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into rating_queue (partner_id, customer_id, started_at, source)
  values (new.partner_id, new.customer_id, new.start_time, new.switch_call_id);
  return null;
end $$;

create trigger rate_new after insert on calls for each row
  when (new.import_id is null and new.customer_id is not null and new.duration > 0) execute function queue_for_rating();
create trigger rate_changed after update on calls for each row
  when (new.import_id is null and new.customer_id is not null and new.duration + old.duration > 0
        and (new.duration, new.forwarded_to, new.type, new.result) is distinct from (old.duration, old.forwarded_to, old.type, old.result))
  execute function queue_for_rating();
-- Any leg that comes late takes the place of its call's record.
create trigger rate_new after insert on call_legs for each row
  when (new.ended_at is not null) execute function queue_for_rating();
create trigger rate_changed after update on call_legs for each row
  when (new.through_carrier and new.duration <> old.duration) execute function queue_for_rating();

-- The pages of each fax that went through, which outlast the fax.
create table fax_uses (
  partner_id uuid not null default current_partner_id() references partners,
  source text not null,
  customer_id uuid not null,
  phone_line_id uuid not null,
  number text,
  start_time timestamptz(3) not null,
  pages integer not null,
  primary key (partner_id, source)
);
insert into fax_uses
select partner_id, 'pages-' || id, customer_id, phone_line_id, case direction when 'inbound' then from_number else to_number end,
       created_at, pages
  from fax_messages where pages > 0 and coalesce(delivery_status, 'delivered') = 'delivered';
call isolate_tenants('fax_uses');

create function count_fax_pages() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into fax_uses
  values (new.partner_id, 'pages-' || new.id, new.customer_id, new.phone_line_id,
          case new.direction when 'inbound' then new.from_number else new.to_number end, new.created_at, new.pages)
      on conflict (partner_id, source) do update set pages = excluded.pages;
  insert into rating_queue (partner_id, customer_id, started_at, source)
  values (new.partner_id, new.customer_id, new.created_at, 'pages-' || new.id);
  return null;
end $$;
create trigger count_pages after insert or update of delivery_status, pages on fax_messages for each row
  when (new.pages > 0 and coalesce(new.delivery_status, 'delivered') = 'delivered') execute function count_fax_pages();

-- Says that calls without a rate may have one now: a customer's, or with none everyone's.
create table rating_retries (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id(),
  customer_id uuid,
  -- Its dated rates may also reach back to calls that have a price.
  import_id uuid
);
create index on rating_retries (partner_id);
call isolate_tenants('rating_retries');

create function retry_rating() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into rating_retries (partner_id, customer_id, import_id)
  values (new.partner_id, (to_jsonb(new) ->> 'customer_id')::uuid, case tg_table_name when 'rate_imports' then new.id end);
  return null;
end $$;
create trigger retry_rating after update on rate_imports for each row execute function retry_rating();
create trigger retry_rating after update on rating_settings for each row execute function retry_rating();
create trigger retry_rating after update on plans for each row
  when (new.rate_deck_id is distinct from old.rate_deck_id) execute function retry_rating();
create trigger retry_rating after insert or update of plan_id, sold_addons, starts_at, cancelled_at on subscriptions
  for each row execute function retry_rating();

create function is_own_number(wanted text, at timestamptz) returns boolean language sql stable
  return exists (select from holder_of_number(wanted, at, null) where partner_id = current_partner_id() and customer_id is not null);

-- Each part of a call, or fax, that a customer may have to pay for. A part that legs have replaced, or that stayed
-- inside the reseller, has no quantity. Ids follow from the switch's, so a call that is reported anew is the same call.
create function uses_of(customer uuid, call_id text)
  returns table (id uuid, kind text, phone_line_id uuid, number text, started_at timestamptz, quantity integer,
                 is_abroad boolean, is_fax boolean)
  language sql stable
begin atomic
  select md5(call_id || ' ' || part.kind)::uuid, part.kind, calls.phone_line_id, part.number, start_time,
         case when part.kind = 'inbound' then duration
              when exists (select from call_legs where switch_call_id = call_id and call_legs.customer_id = customer offset 0) then 0
              when part.kind = 'outbound' then duration
              when result = 'voicemail' or part.number is null or part.number !~ '^\d{8,}$' or is_own_number(part.number, start_time) then 0
              else duration end,
         cost_type = 'international', type = 'fax'
    from (select * from calls where switch_call_id = call_id offset 0) as calls,
         lateral (select 'outbound', to_number where side = 'caller' and direction = 'outbound' and to_number ~ '^\d{8,}$'
                   union all
                  select 'inbound', to_number where side = 'callee' and direction = 'inbound'
                   union all
                  select 'onward', forwarded_to where side = 'callee') as part (kind, number)
   -- A line that a call came to by way of another has a record of its own, under the call's id and its own.
   where customer_id = customer and import_id is null and (side = 'caller' or call_id !~ '~[0-9a-f-]{36}$')
   union all
  select md5(call_id || ' leg ' || switch_leg_id)::uuid, case reason when 'outbound' then 'outbound' else 'onward' end,
         legs.phone_line_id, case when cost_type <> 'international' and length(digits) = 10 then '1' || digits else digits end,
         start_time, duration, cost_type = 'international',
         exists (select from calls where switch_call_id = call_id and type = 'fax' offset 0)
    from (select * from call_legs where switch_call_id = call_id offset 0) as legs,
         regexp_replace(coalesce(destination ->> 'number', ''), '^011|\D', '', 'g') as digits
   where customer_id = customer and through_carrier and reason <> 'emergency' and digits !~ '^[19]?(911|933|988)$'
   union all
  select md5(call_id)::uuid, 'pages', fax_uses.phone_line_id, fax_uses.number, start_time,
         case when is_own_number(fax_uses.number, start_time) then 0 else pages end, false, true
    from fax_uses
   where starts_with(call_id, 'pages-') and partner_id = current_partner_id() and source = call_id and customer_id = customer;
end;

-- Under row-level security, and before a table has statistics, each look-up may go through all of the reseller's calls.
create function queued_uses(queued json)
  returns table (customer_id uuid, source text, id uuid, kind text, phone_line_id uuid, number text, started_at timestamptz,
                 quantity integer, is_abroad boolean, is_fax boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select wanted.*, used.*
    from (select distinct entry.* from json_to_recordset(queued) as entry (customer_id uuid, source text)
            join customers on customers.id = entry.customer_id
           where partner_id = current_partner_id() and current_customer_id() is null) as wanted,
         uses_of(wanted.customer_id, wanted.source) as used;
end;
