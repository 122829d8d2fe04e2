-- The customers list for PostGraphile. It reads as the application's role, so Patchbay's policies bind it, and it gets its
-- total from the same tally instead of counting.
drop schema if exists rival cascade;
create schema rival;
grant usage on schema rival to patchbay_app;

create view rival.customers with (security_invoker = true) as
  select id, created_at, updated_at, first_name, last_name, email, type::text, business_name, phone, currency, language,
         timezone, portal_access, labels, status::text, display_name, account_number, balance, subscribed,
         phone_extension, upcoming_balance, external_id, office_rights,
         (select amount from owed_by(customers.id, customers.currency)) as amount_owed
    from customers
   cross join lateral (
     select coalesce(sum(monthly_amount) filter (where held.status = 'active'), 0) as balance,
            count(*) filter (where held.status = 'active') > 0 as subscribed,
            sum(monthly_amount) filter (where held.status in ('in_trial', 'future')) as upcoming_balance
       from current_subscriptions as held where held.customer_id = customers.id) as billing
   where status <> 'deleted';

create function rival.customer_total() returns integer language plpgsql stable as $$
begin
  return (select sum(count) from public.customers_tally);
end $$;
