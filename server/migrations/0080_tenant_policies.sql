-- The tenant policy says what it always did, in a form that gives better plans.
--  * The planner takes `current_customer_id() is null or …` to pass one row in 200, and a `case` to pass half.
--  * A subquery in parentheses runs once for the statement. It also hides the partner from the planner, so a prepared
--    statement's plan is not fitted to whichever partner happened to ask first.
create or replace procedure isolate_tenants(target regclass, end_user_rule text default 'false') language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format(
    'create policy tenant on %s using (
       partner_id = (select current_partner_id()) and case when current_customer_id() is null then true else (%s) end)',
    target, end_user_rule);
end $$;

do $$
declare
  target regclass;
  end_user_rule text;
begin
  for target, end_user_rule in
    select polrelid, substring(
             pg_get_expr(polqual, polrelid)
             from '^\(\(partner_id = current_partner_id\(\)\) AND \(\(current_customer_id\(\) IS NULL\) OR (.*)\)\)$')
      from pg_policy where polname = 'tenant' and polrelid not in ('partners'::regclass, 'calls'::regclass)
    union all
    select 'calls'::regclass, 'customer_id = current_customer_id()'
  loop
    -- A rule that was not found is null, which makes the new policy a syntax error.
    execute format('drop policy tenant on %s', target);
    call isolate_tenants(target, end_user_rule);
  end loop;
end $$;
