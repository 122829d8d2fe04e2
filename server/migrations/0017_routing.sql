-- The switch belongs to no partner. These tell it whose a number or an account is, and nothing else: it reads the
-- line's settings as that partner.

-- A pending number is still another carrier's, and an external one always is.
create function holders_of_numbers(numbers text[]) returns table (number text, partner_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select number, partner_id from phone_numbers
   where number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external';
end;

create function line_of_account(username text) returns table (partner_id uuid, line_id uuid, is_enabled boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select ports.partner_id, phone_line_id, ports.status = 'enabled' and devices.status = 'enabled'
    from ports join devices on devices.id = ports.device_id
   where sip_username = username and phone_line_id is not null
  union all
  select partner_id, id, true from line_accounts where sip_username = username;
end;
