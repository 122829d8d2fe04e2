-- Why a number is believed to be its reseller's. `none` is a claim. So is `predates_proof`, but it keeps the outside
-- calls and the caller id that it had.
create type number_proof as enum ('none', 'predates_proof', 'carrier', 'code', 'operator', 'only_reseller');

create function is_proven(proof number_proof) returns boolean
  language sql immutable parallel safe
  return proof not in ('none', 'predates_proof');

create function is_only_reseller(reseller uuid) returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return not exists (select from partners where id <> reseller);

alter table phone_numbers add proof number_proof not null default 'predates_proof';
alter table phone_numbers alter proof set default 'none';

alter table phone_numbers disable trigger touch;
with rivalry as (select coalesce((select created_at from partners order by created_at offset 1 limit 1), 'infinity') as began),
     late_ports as (
       select partner_id, unnest(numbers) as number from port_orders, rivalry
        where direction = 'in' and status = 'completed' and closed_at >= began)
update phone_numbers set proof = 'only_reseller'
  from rivalry
 where type <> 'external' and created_at < began
   and partner_id = (select id from partners order by created_at limit 1)
   and (partner_id, number) not in (table late_ports);
update phone_numbers set proof = 'carrier' where id in (select number_id from carrier_orders);
update phone_numbers set proof = 'none' where status = 'pending' or order_error is not null;
alter table phone_numbers enable trigger touch;

-- Several resellers may claim a number, and one may prove it.
drop index one_holder_per_number;
create unique index one_holder_per_number on phone_numbers (number)
  where status not in ('ported_out', 'deleted') and type <> 'external' and is_proven(proof);
create unique index one_entry_per_reseller on phone_numbers (number, partner_id)
  where status not in ('ported_out', 'deleted') and type <> 'external';
create unique index one_purchase_per_number on phone_numbers (number) where status = 'pending' and port_order_id is null;
create index unproven_numbers on phone_numbers (partner_id, number)
  where status in ('reseller_inventory', 'enabled', 'disabled') and not is_proven(proof);

-- Which of these numbers another reseller has proven or is buying, without saying who.
drop function numbers_held;
create function numbers_held_by_others(numbers text[]) returns setof text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select number from phone_numbers
   where number in (select unnest(numbers)) and status not in ('ported_out', 'deleted') and type <> 'external'
     and partner_id <> current_partner_id() and (is_proven(proof) or (status = 'pending' and port_order_id is null));
end;

create or replace function numbers_withheld(numbers text[]) returns setof text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select number from phone_numbers
   where number in (select unnest(numbers)) and status = 'deleted' and (releasing or aging_until > now())
     and (is_proven(proof) or partner_id = current_partner_id());
end;

-- The other resellers' claims on numbers that this one has proven.
create function displaced_claims(numbers text[]) returns table (id uuid, partner_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select claim.id, claim.partner_id
    from phone_numbers as proven join phone_numbers as claim using (number)
   where number in (select unnest(numbers)) and proven.partner_id = current_partner_id() and is_proven(proven.proof)
     and proven.status not in ('ported_out', 'deleted') and proven.type <> 'external'
     and claim.status not in ('ported_out', 'deleted') and claim.type <> 'external' and not is_proven(claim.proof)
     and (claim.status <> 'pending' or claim.port_order_id is not null);
end;

-- Whether a call gets to a reseller's number. `caller` is the reseller whose line dials or forwards it, or null for a
-- call from the trunk, which all resellers share.
create function is_reached(proof number_proof, holder uuid, caller uuid) returns boolean
  language sql stable
  return is_proven(proof)
      or case when caller is null then proof = 'predates_proof' or is_only_reseller(holder) else holder = caller end;

drop function holders_of_numbers;
create function holders_of_numbers(numbers text[], caller uuid) returns table (number text, partner_id uuid)
  language plpgsql stable rows 1 security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select distinct on (held.number) held.number, held.partner_id from phone_numbers as held
     where held.number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external'
       and is_reached(proof, held.partner_id, caller)
     order by held.number, is_proven(proof) desc;
end $$;

-- Whether a reseller's line may show a number: one of this customer's, or with no customer any of the reseller's.
create function may_present(digits text, reseller uuid, customer uuid) returns boolean
  language plpgsql stable security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return exists (
    select from phone_numbers as own
     where number = digits and partner_id = reseller and (customer is null or customer_id = customer)
       and status in ('reseller_inventory', 'enabled', 'disabled')
       and (is_proven(proof) or proof = 'predates_proof' and not exists (
         select from phone_numbers as other
          where other.number = digits and other.partner_id <> reseller and other.proof <> 'none'
            and other.status not in ('ported_out', 'deleted') and other.type <> 'external')));
end $$;

create function unproven_numbers()
  returns table (partner_id uuid, partner_name text, number text, is_external boolean, proof number_proof)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select partner_id, name, number, type = 'external', proof
    from phone_numbers join partners on partners.id = partner_id
   where current_operator() is not null and status in ('reseller_inventory', 'enabled', 'disabled') and not is_proven(proof);
end;

-- The code that the switch last spoke to an external number.
create table proof_codes (
  number_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  code_digest text not null,
  expires_at timestamptz(3) not null,
  foreign key (partner_id, number_id) references phone_numbers (partner_id, id)
);
call isolate_tenants('proof_codes');

-- A call is logged, and recorded, for the holder that it was routed to.
drop function call_parties;
drop function called_extensions;
drop function holder_of_number;

-- Whose a number was at a time. It has no customer if none held it, and no line if it has changed hands since.
create function holder_of_number(digits text, held_at timestamptz, caller uuid)
  returns table (partner_id uuid, customer_id uuid, phone_line_id uuid) language sql stable
begin atomic
  select numbers.partner_id, held.customer_id, case when held.ended_at is null and held.id is not null then numbers.phone_line_id end
    from (select id, partner_id, phone_line_id, status, proof from phone_numbers
           where number = digits and status not in ('pending', 'ported_out', 'deleted') and type <> 'external'
          union all
          select id, partner_id, phone_line_id, status, proof from phone_numbers
           where number = digits and status = 'deleted') as numbers
    left join number_assignments as held
      on held.number_id = numbers.id and held.started_at <= held_at and held_at < coalesce(held.ended_at, 'infinity')
   where (held.id is not null or numbers.status <> 'deleted') and is_reached(proof, numbers.partner_id, caller)
   order by is_proven(proof) desc, held.id is null
   limit 1;
end;

-- The line that placed a call. No account places a fax, whose call is named after it.
create function calling_line(call_id text, endpoint text) returns uuid
  language plpgsql stable as $$
begin
  if endpoint = 'fax' and call_id ~ '^fax-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return (select phone_line_id from fax_messages where id = substr(call_id, 5)::uuid);
  end if;
  return coalesce((select phone_line_id from ports where sip_username = endpoint),
                  (select id from line_accounts where sip_username = endpoint));
end $$;

-- In whose logs each call belongs. That is settled once: a call that is already logged keeps its parties.
create function call_parties(starts jsonb)
  returns table (call_id text, side call_side, partner_id uuid, customer_id uuid, phone_line_id uuid, number text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select entry.*, exists (select from calls where switch_call_id = entry.call_id offset 0) as is_logged,
           calling_line(call_id, endpoint) as line_id
      from jsonb_to_recordset(starts)
           as entry (call_id text, endpoint text, from_number text, to_number text, start_time timestamptz)),
  callers as (
    select call_id, partner_id, customer_id, id as phone_line_id,
           (select number from phone_numbers where phone_line_id = line_id and usage = 'primary_number') as number
      from started join phone_lines on phone_lines.id = line_id
     where not is_logged
    union all
    -- The account was removed before the call was reported. A call from outside may show any number, so proves nothing.
    select call_id, holder.*, from_number
      from started cross join holder_of_number(from_number, start_time, null) as holder
     where not is_logged and line_id is null and endpoint <> 'trunk')
  select call_id, logged.*
    from started cross join lateral (
      select side, partner_id, customer_id, phone_line_id, number from calls where switch_call_id = call_id offset 0) as logged
   where is_logged
  union all
  select call_id, 'caller', partner_id, customer_id, phone_line_id, number from callers
  union all
  select call_id, 'callee', holder.*, to_number
    from started left join callers using (call_id)
   cross join holder_of_number(to_number, start_time, callers.partner_id) as holder
   where not is_logged;
end;

-- The called party of each new call that was dialed to an extension, or to a number that leads to one.
create function called_extensions(starts jsonb)
  returns table (call_id text, partner_id uuid, customer_id uuid, phone_line_id uuid, number text, extension_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select entry.*, caller.partner_id as caller_partner_id, caller.customer_id as caller_customer_id
      from jsonb_to_recordset(starts) as entry (call_id text, endpoint text, to_number text)
      left join lateral (
        select partner_id, customer_id from phone_lines where id = calling_line(call_id, endpoint) offset 0) as caller on true
     where not exists (select from calls where switch_call_id = entry.call_id offset 0))
  select call_id, called.partner_id, called.customer_id, called.phone_line_id, to_number, called.id
    from started
    join extensions as called
      on (called.partner_id, called.customer_id, called.extension) = (caller_partner_id, caller_customer_id, to_number)
   -- The test of emergency calling leaves the switch, even where an extension has its digits.
   where length(to_number) <= 6 and to_number <> '933'
  union all
  select call_id, held.partner_id, held.customer_id, null, to_number, held.extension_id
    from started
   cross join holders_of_numbers(array[to_number], caller_partner_id) as holder
    join phone_numbers as held on (held.number, held.partner_id) = (holder.number, holder.partner_id)
   where held.extension_id is not null;
end;
