-- How long a reseller keeps calls and recordings. Null is for good.
alter table partners
  add keep_calls_days integer check (keep_calls_days > 0),
  add keep_recordings_days integer check (keep_recordings_days > 0);

create index recorded_calls on calls (partner_id, start_time) where recording_id is not null;
create index on call_legs (partner_id, start_time);
