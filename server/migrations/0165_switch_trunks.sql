-- Whether the switch has a trunk for resellers without their own. Null until it has said.
alter table switches add column has_trunk boolean;

-- False only where it is known that the reseller's calls, and so those to 911, have no way out.
create function can_call_out() returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return exists (select from sealed_trunks(current_partner_id()) where coalesce(operator, carrier_account) is not null)
    or (select has_trunk from switches where name = switch_of(current_partner_id())) is not false;
