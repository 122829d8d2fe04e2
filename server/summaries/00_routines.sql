-- How a large list is sorted, searched and counted without reading all of it. For a table `things` there is:
--
--   things_facts      A view of its rows with the fields that are worked out for them. The list's resource reads it too.
--   things_summary    A copy of some of those fields, with an index for each sort and one for search.
--   things_tally      How many rows of the copy have each combination of a few fields.
--
-- A transaction notes in `stale_facts` what it makes stale. That is refreshed after it has committed.
--
-- Edit the files of this folder in place. When one has changed, the next start drops every summary and runs them all
-- again, in the order of their names.

-- Declares that facts follow from these columns of `source`, or from expressions that begin with one. Each of
-- `subjects` is written as `things.link = column`.
create or replace procedure feed_summaries(
  source regclass, watched text, subjects text[], events text default 'insert or update or delete')
  language plpgsql as $$
declare
  name constant text := format('feed_%s_summary', split_part(subjects[1], '.', 1));
  notes constant text := (
    select string_agg(regexp_replace(subject, '(\w+)\.(\w+) = (\w+)', $note$('\1', '\2', old.\3), ('\1', '\2', new.\3)$note$), ', ')
      from unnest(subjects) as subject);
begin
  execute format($function$
    create function %1$s_%2$s() returns trigger
      language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $body$
    begin
      if (%4$s) is not distinct from (%5$s) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values %6$s) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $body$;
    create trigger %2$s after %3$s on %1$s for each row execute function %1$s_%2$s()
    $function$, source, name, events,
    regexp_replace(watched, '(^|,\s*)', '\1old.', 'g'), regexp_replace(watched, '(^|,\s*)', '\1new.', 'g'), notes);
end $$;

-- Works off up to `most` notes of each of these transactions, for one reseller, and says whether more are left.
-- The lock keeps an earlier reading of a row from overwriting a later one. No transaction that changes data takes it.
-- The settings keep every step a look-up by index, although a table was small when it was last analysed.
create or replace function refresh_summaries(transactions xid8[], most integer) returns boolean language plpgsql
  set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set enable_bitmapscan = off set jit = off
  set plan_cache_mode = force_generic_plan as $$
declare
  reseller constant uuid := (select partner from stale_facts where transaction_id = any (transactions) limit 1);
  noted record;
  ids uuid[];
begin
  if reseller is null then return false; end if;
  perform pg_advisory_xact_lock(hashtext('summaries'), hashtext(reseller::text));
  -- A crash that undoes this also brings the notes back.
  set local synchronous_commit = off;

  for noted in
    with notes as (
      delete from stale_facts where ctid = any (array(
        select own.ctid from unnest(transactions) as wanted,
          lateral (select ctid from stale_facts where transaction_id = wanted and partner = reseller limit most) as own))
      returning *)
    select subject, link, array_agg(transaction_id) as transaction_ids, array_agg(value) as links from notes group by subject, link
  loop
    ids := noted.links;
    if noted.link <> 'id' then
      -- Where a transaction's notes stand for too many rows, each of those gets a note of its own instead.
      execute format(
        'with linked as (
           select transaction_id, id, count(*) over (partition by transaction_id) > $5 as must_wait
             from unnest($3, $4) as notes (transaction_id, value) join %I on partner_id = $1 and %I = value),
         noted_again as (
           insert into stale_facts select transaction_id, $1, $2, ''id'', id from linked where must_wait on conflict do nothing)
         select array(select id from linked where not must_wait)', noted.subject, noted.link)
        into ids using reseller, noted.subject, noted.transaction_ids, noted.links, most;
    end if;
    if cardinality(ids) > 0 then
      execute format('select %I($1)', noted.subject || '_refresh') using ids;
    end if;
  end loop;
  return exists (select from stale_facts where transaction_id = any (transactions));
end $$;

create or replace function columns_of(target regclass, prefix text default '') returns text language sql stable
  return (select string_agg(prefix || quote_ident(attname), ', ' order by attnum)
            from pg_attribute where attrelid = target and attnum > 0 and not attisdropped and attname <> 'count');

-- For after a load that went round the triggers.
create or replace procedure rebuild_summary(subject text) language plpgsql as $$
begin
  execute format(
    'truncate %1$s_summary, %1$s_tally;
     insert into %1$s_summary table %1$s_fresh;
     insert into %1$s_tally select %2$s, count(*) from %1$s_summary group by %2$s;
     analyze %1$s_summary, %1$s_tally',
    subject, columns_of((subject || '_tally')::regclass));
end $$;

-- Makes the summary of `subject`. It keeps the fields that are named, `id`, `partner_id`, `created_at` and `search`, and
-- `lapses_at` if the view has it: the next moment at which time alone may change the row.
create or replace procedure keep_summary(
  subject text, tallied text, sorts text[], nullable_sorts text[] default '{}', others text[] default '{}')
  language plpgsql as $$
declare
  -- Unlike enums, text can be looked up in an index under row-level security.
  fields constant text := (
    select string_agg(format(case typcategory when 'E' then '%I::text' else '%I' end, attname), ', ' order by attnum)
      from pg_attribute join pg_type on pg_type.oid = atttypid
     where attrelid = (subject || '_facts')::regclass and attname = any (
       string_to_array(tallied, ', ') || sorts || nullable_sorts || others || '{id, partner_id, created_at, search, lapses_at}'));
  kept text;
  field text;
begin
  execute format(
    'create view %1$s_fresh with (security_invoker = true) as select %3$s from %1$s_facts;
     create table %1$s_summary as table %1$s_fresh with no data;
     create table %1$s_tally as select partner_id, %2$s, 0 as count from %1$s_fresh with no data',
    subject, tallied, fields);
  call rebuild_summary(subject);
  -- Each search reads all of its index's pending list, so that is kept short.
  execute format(
    'alter table %1$s_summary add primary key (id);
     alter table %1$s_tally add unique nulls not distinct (partner_id, %2$s), set (fillfactor = 50);
     create index on %1$s_summary (partner_id, %2$s);
     create index on %1$s_summary using gin (search gin_trgm_ops) with (gin_pending_list_limit = 256)',
    subject, tallied);
  foreach field in array sorts || nullable_sorts || '{created_at}' loop
    call index_sort((subject || '_summary')::regclass, field, field = any (nullable_sorts));
  end loop;

  -- Staff may read them, and nobody may write them. The comment keeps them out of backups.
  foreach kept in array array[subject || '_summary', subject || '_tally'] loop
    execute format(
      'comment on table %1$s is ''derived'';
       alter table %1$s enable row level security;
       create policy staff_read on %1$s for select
         using (partner_id = (select current_partner_id() where current_customer_id() is null))',
      kept);
  end loop;

  kept := subject || '_summary';
  execute format($function$
    create function %1$s_refresh(ids uuid[]) returns void language plpgsql as $body$
    begin
      with fresh as materialized (select * from %1$s_fresh where id = any (ids)),
      stored as materialized (select * from %1$s_summary where id = any (ids)),
      counted as (
        insert into %1$s_tally as tally
        select partner_id, %2$s, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, %2$s having sum(weight) <> 0
            on conflict (partner_id, %2$s) do update set count = tally.count + excluded.count),
      removed as (delete from %1$s_summary where id = any (array(select id from stored except select id from fresh)))
      insert into %1$s_summary (table fresh except table stored)
          on conflict (id) do update set (%3$s) = (%4$s);
    end $body$
    $function$, subject, tallied, columns_of(kept::regclass), columns_of(kept::regclass, 'excluded.'));
end $$;

-- The rows of a summary, given as `null::things_summary`, that have all of the words and that the caller may read.
-- Under row-level security, `like` cannot use an index.
create or replace function search_summary(summary anyelement, words text[]) returns setof anyelement
  language plpgsql stable security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  if pg_typeof(summary)::text !~ '^\w+_summary$' then raise '% is no summary', pg_typeof(summary); end if;
  if current_customer_id() is not null then return; end if;
  return query execute format(
    'select * from %s where partner_id = $1 and %s',
    pg_typeof(summary),
    (select string_agg(format('search like %L', '%' || search_key(word) || '%'), ' and ') from unnest(words) as word))
    using current_partner_id();
end $$;
