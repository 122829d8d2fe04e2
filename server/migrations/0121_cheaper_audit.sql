-- Older servers can keep running.

-- As a function in SQL, it was planned again for every entry of the audit log.
create or replace function current_actor_name() returns text language plpgsql stable as $$
begin
  return coalesce(
    (select trim(first_name || ' ' || last_name) from users where id = current_user_id()),
    (select name || ' (API key)' from api_keys where id = current_user_id()));
end $$;
