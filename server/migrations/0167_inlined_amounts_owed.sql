-- Negative when the customer is in credit. What was paid on a void invoice is theirs.
-- A table, so that a list's statement takes it in: a scalar function with a query is planned again for every request.
create function owed_by(customer uuid, in_currency text) returns table (amount double precision) language sql stable
begin atomic
  select coalesce(sum(case status when 'void' then 0 else total - amount_credited end - amount_paid), 0)::float8
    from invoices where customer_id = customer and currency = in_currency and status <> 'draft';
end;

create or replace function amount_owed(customer uuid, in_currency text) returns double precision language sql stable
  return (select amount from owed_by(customer, in_currency));
