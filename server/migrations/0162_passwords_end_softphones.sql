-- Whoever knew the former password may have made an app's login. A browser's ends with its session, which may be kept.
create function end_apps_of_user() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  update softphones set sip_password = null where user_id = new.id and kind = 'app' and sip_password is not null;
  return null;
end $$;
create trigger end_apps after update of password_hash on users for each row
  when (old.password_hash is distinct from new.password_hash) execute function end_apps_of_user();
