alter table phone_numbers
  -- While a customer's own change is pending: the address to return to if the carrier does not carry it out.
  add e911_fallback_id uuid,
  -- Why the number has returned to it.
  add e911_update_error text,
  add foreign key (partner_id, customer_id, e911_fallback_id) references addresses (partner_id, customer_id, id);
create index on phone_numbers (e911_fallback_id) where e911_fallback_id is not null;
