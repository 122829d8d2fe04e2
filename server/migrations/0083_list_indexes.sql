-- The sorts that the staff's call log offers. An end user's calls are few enough to sort as they are read.
call index_sort('calls', 'from_number', is_nullable => true);
call index_sort('calls', 'to_number', is_nullable => true);
call index_sort('calls', 'direction');
call index_sort('calls', 'duration');
call index_sort('calls', 'result');

-- Its quick filters that few calls pass. Row-level security keeps an enum from being looked up in an index, but a
-- partial index needs no look-up.
create index on calls (partner_id, start_time desc, id desc) where direction = 'local';
create index on calls (partner_id, start_time desc, id desc) where result = 'missed';
create index on calls (partner_id, start_time desc, id desc) where result = 'voicemail';

-- Each search reads all of the pending list, so it is kept short.
create index on calls using gin (search gin_trgm_ops) with (gin_pending_list_limit = 512);

-- Up to `most` of the partner's calls that have all of the words. Under row-level security, `like` cannot use an index.
-- It is null for an end user, and where no word is long enough to have a trigram.
create function search_calls(words text[], most integer) returns uuid[]
  language plpgsql stable security definer set search_path = pg_catalog, public, pg_temp set enable_seqscan = off as $$
declare
  keys constant text[] := array(select search_key(word) from unnest(words) as word where length(search_key(word)) >= 3);
  ids uuid[];
begin
  if cardinality(keys) = 0 or current_customer_id() is not null then return null; end if;
  -- The offset keeps the planner to the index of words.
  execute format(
    'select array(select id from (select id, partner_id from calls where %s offset 0) as found where partner_id = $1 limit $2)',
    (select string_agg(format('search like %L', '%' || key || '%'), ' and ') from unnest(keys) as key))
    into ids using current_partner_id(), most;
  return ids;
end $$;
