-- Older servers can keep running.

-- As a function in SQL, it was planned again for every entry of the audit log.
create or replace function current_actor_name() returns text language plpgsql stable as $$
begin
  return coalesce(
    (select trim(first_name || ' ' || last_name) from users where id = current_user_id()),
    (select name || ' (API key)' from api_keys where id = current_user_id()));
end $$;

-- Otherwise the look-up of a number's holder is planned again for each call.
alter function called_extensions set plan_cache_mode = force_generic_plan set enable_seqscan = off;

-- What audit_change() records of a new row, for all the rows of a statement at once.
create function audit_inserts() returns trigger language plpgsql as $$
declare
  secrets constant text[] := tg_argv[0];
  actor constant text := current_actor_name();
begin
  insert into audit_log (actor_name, customer_id, phone_line_id, action, resource, resource_id, after)
  select actor, (subject ->> case tg_table_name when 'customers' then 'id' else 'customer_id' end)::uuid,
         (subject ->> 'phone_line_id')::uuid, 'create', tg_table_name, (subject ->> 'id')::uuid, became
    from (select to_jsonb(added) as subject from added offset 0) as subjects,
         lateral (select jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else value end) as became
                    from jsonb_each(subject - '{id, partner_id, search, created_at, updated_at}'::text[])
                   where value <> 'null') as given
   where became is not null;
  return null;
end $$;

create procedure audit_rows(target regclass, secrets text[]) language plpgsql as $$
begin
  execute format(
    'create trigger audit_inserts after insert on %1$s referencing new table as added for each statement
       when (current_user_id() is not null) execute function audit_inserts(%2$L);
     create or replace trigger audit after update or delete on %1$s for each row
       when (current_user_id() is not null) execute function audit_change(%2$L)',
    target, secrets);
end $$;

create or replace procedure track_changes(target regclass, secrets text[] default '{}') language plpgsql as $$
begin
  execute format('create trigger touch before update on %s for each row execute function touch_updated_at()', target);
  call audit_rows(target, secrets);
end $$;

do $$
declare
  tracked record;
begin
  for tracked in
    select tgrelid::regclass as target, substring(definition from $pattern$audit_change\('(.*)'\)$pattern$)::text[] as secrets
      from pg_trigger, pg_get_triggerdef(oid) as definition
     where tgname = 'audit' and definition ~ 'AFTER INSERT OR DELETE OR UPDATE ON .* WHEN \(\(current_user_id\(\) IS NOT NULL\)\)'
  loop
    call audit_rows(tracked.target, tracked.secrets);
  end loop;
end $$;
