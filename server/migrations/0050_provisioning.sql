-- The secret in a device's provisioning address. It is looked up by its digest, and kept encrypted to be shown again.
create table provisioning_keys (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  digest text not null unique,
  sealed text not null,
  foreign key (partner_id, id) references devices (partner_id, id)
);
call isolate_tenants('provisioning_keys');

-- Whoever had the phone may know its address. One that was made in inventory is known to staff only, and so survives
-- the assignment: a phone can be set up before it is shipped.
create function revoke_provisioning_key() returns trigger language plpgsql as $$
begin
  delete from provisioning_keys where id = old.id;
  return null;
end $$;
create trigger revoke_provisioning_key after update on devices for each row
  when (new.status = 'deleted' or (old.customer_id is not null and old.customer_id is distinct from new.customer_id))
  execute function revoke_provisioning_key();

create function device_for_key(key_digest text) returns table (partner_id uuid, device_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select partner_id, id from provisioning_keys where digest = key_digest;
end;

alter table provisioning_log add file text, add served boolean not null default true;
