-- The type is made anew, with all that names it, because a restore runs its migrations in one transaction, where a value
-- that was added cannot be used. The next migration makes the function again.
drop function take_queued_faxes;
drop index fax_messages_created_at_idx;
alter table fax_messages drop constraint fax_messages_check1, drop constraint fax_messages_check2;
alter type fax_delivery rename to former_fax_delivery;
create type fax_delivery as enum ('queued', 'sending', 'delivered', 'failed', 'cancelled');
alter table fax_messages
  alter delivery_status type fax_delivery using delivery_status::text::fax_delivery;
alter table fax_messages
  add constraint fax_messages_check1 check ((delivery_status is not null) = (direction = 'outbound')),
  add constraint fax_messages_check2 check ((failure_reason is not null) = (delivery_status is not distinct from 'failed'));
create index on fax_messages (created_at) where delivery_status = 'queued';
drop type former_fax_delivery;

-- A switch names its call and its reports after its command, and a report that is repeated counts once. So each attempt
-- after the first, whose id is the fax's, is a command with an id of its own.
alter table fax_messages
  add retry_ids uuid[] not null default '{}',
  add attempt integer not null generated always as (cardinality(retry_ids) + 1) stored,
  add retry_at timestamptz(3);
create index on fax_messages using gin (retry_ids) where retry_ids <> '{}';

create function fax_of_command(command uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce((select id from fax_messages where retry_ids @> array[command] and retry_ids <> '{}'), command);

create or replace function partner_of_fax(fax uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select partner_id from fax_messages where id = (select fax_of_command(fax)));

create or replace function calling_line(call_id text, endpoint text) returns uuid language plpgsql stable as $$
begin
  if endpoint = 'fax' and call_id ~ '^fax-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return (select phone_line_id from fax_messages where id = (select fax_of_command(substr(call_id, 5)::uuid)));
  end if;
  return coalesce((select phone_line_id from ports where sip_username = endpoint),
                  (select id from line_accounts where sip_username = endpoint));
end $$;
