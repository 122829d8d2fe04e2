create type cnam_listing as enum ('pending', 'listed', 'failed', 'not_set_up');

-- Null until a listing is asked for, so the names that are stored already leave the carrier's as they are.
alter table phone_numbers add cnam_listing cnam_listing, add cnam_error text;
