create index on subscriptions_summary (lapses_at) where lapses_at is not null;
create index on customers_summary (lapses_at) where lapses_at is not null;
create index on phone_numbers_summary (lapses_at) where lapses_at is not null;

-- Notes the rows that time alone has changed, such as at a trial's end.
create or replace procedure note_lapsed_facts() language plpgsql as $$
begin
  insert into stale_facts (partner, subject, link, value)
  select partner_id, 'subscriptions', 'id', id from subscriptions_summary where lapses_at <= now()
  union all select partner_id, 'customers', 'id', id from customers_summary where lapses_at <= now()
  union all select partner_id, 'phone_numbers', 'id', id from phone_numbers_summary where lapses_at <= now();
end $$;
