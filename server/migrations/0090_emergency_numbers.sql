-- A line's emergency address is kept on its primary number. This is where it was when that number was taken away.
create table former_line_addresses (
  phone_line_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  address_id uuid not null,
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id) on delete cascade,
  foreign key (partner_id, customer_id, address_id) references addresses (partner_id, customer_id, id) on delete cascade
);
create index on former_line_addresses (address_id);
call isolate_tenants('former_line_addresses');

-- What a line without a primary number shows to 911. Responders go where that number is registered, so it is one at
-- the line's own address, or else one of the line's that is registered nowhere and serves only to call back.
create function stand_in_number(line uuid) returns text
  language plpgsql stable security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  -- The first of these that knows an address decides, and one that knows several leaves it unknown.
  known uuid[] := coalesce(
    (select array_agg(address_id) from (
       select address_id from former_line_addresses where phone_line_id = line
       union
       select e911address_id from ports join devices on devices.id = device_id
        where phone_line_id = line and e911address_id is not null) as places),
    (select array_agg(distinct e911address_id) from phone_numbers where phone_line_id = line and e911_status = 'active'));
begin
  return (
    select number from phone_numbers join phone_lines as lines using (partner_id, customer_id)
     where lines.id = line
       and (e911_status = 'active' and array[e911address_id] = known or e911_status = 'disabled' and phone_line_id = line)
     order by e911_status = 'active' desc, phone_line_id is not distinct from line desc, phone_numbers.status = 'enabled' desc, number
     limit 1);
end $$;

-- A disabled line, port or device stays, so that it can call 911. A port whose password nobody has been given cannot
-- register.
drop function sip_accounts;
create function sip_accounts()
  returns table (username text, sealed_password text, line_id uuid, codecs text[], number text, is_enabled boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select sip_username, sip_password, line_id, codecs, coalesce(number, stand_in_number(line_id)), is_enabled
    from (select sip_username, sip_password, phone_line_id as line_id, sip_codecs as codecs,
                 ports.status = 'enabled' and devices.status = 'enabled' as is_enabled
            from ports join devices on devices.id = ports.device_id
           where sip_password is not null and devices.status in ('enabled', 'disabled')
          union all
          select sip_username, sip_password, id, '{}', true from line_accounts) accounts
    left join phone_numbers on phone_line_id = line_id and usage = 'primary_number'
   order by sip_username;
end;

create or replace trigger tell_switch after update of status, e911address_id on devices
  for each row execute function note_switch_change('accounts');
create or replace trigger tell_switch after update of phone_line_id, usage, status, e911address_id, e911_status on phone_numbers
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after delete on former_line_addresses
  for each row execute function note_switch_change('accounts');
