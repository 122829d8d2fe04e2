create index on subscriptions_summary (lapses_at) where lapses_at is not null;
create index on customers_summary (lapses_at) where lapses_at is not null;
create index on phone_numbers_summary (lapses_at) where lapses_at is not null;

-- Notes the rows that time alone has changed, such as at a trial's end. Each reseller has one made-up transaction for them,
-- so that no row is noted twice while it waits.
create or replace procedure note_lapsed_facts() language plpgsql as $$
begin
  insert into stale_facts
  select (hashtext(partner_id::text) + (1::bigint << 62))::text::xid8, partner_id, subject, 'id', id
    from (select partner_id, 'subscriptions' as subject, id from subscriptions_summary where lapses_at <= now()
          union all select partner_id, 'customers', id from customers_summary where lapses_at <= now()
          union all select partner_id, 'phone_numbers', id from phone_numbers_summary where lapses_at <= now()) as lapsed
   order by subject, id on conflict do nothing;
end $$;
