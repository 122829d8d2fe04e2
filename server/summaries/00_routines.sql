-- How a large list is sorted, searched and counted without reading all of it. For a table `things` there is:
--
--   things_facts      A view that works out, from whatever tables, the fields that its list goes by.
--   things_summary    A copy of that view, with an index for each sort and one for search.
--   things_tally      How many rows of the copy have each combination of a few fields.
--   things_lapsed()   The corrections for rows that time alone has changed since they were copied.
--
-- A transaction notes what it makes stale in `stale_facts`, and refreshes that as it commits.
--
-- Edit the files of this folder in place. When one has changed, the next start drops every summary and runs them all
-- again, in the order of their names. Each view of facts gives its fields exactly as the list's resource does.

-- Its arguments come in threes: a subject, its link, and the changed row's column that holds the value.
create or replace function note_stale_facts() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into stale_facts (partner, subject, link, value)
  select (version ->> 'partner_id')::uuid, tg_argv[n], tg_argv[n + 1], (version ->> tg_argv[n + 2])::uuid
    from unnest(array[to_jsonb(old), to_jsonb(new)]) as version, generate_series(0, tg_nargs - 1, 3) as n
   where version ->> tg_argv[n + 2] is not null
      on conflict do nothing;
  return null;
end $$;

-- Declares that facts are worked out from these columns of `source`. Each of `subjects` is written as
-- `things.link = column`. A row that is added or removed counts only if `rows_that_count` holds of it.
create or replace procedure feed_summaries(source regclass, columns text, subjects text[], rows_that_count text default 'true')
  language plpgsql as $$
declare
  name constant text := 'feed_' || split_part(subjects[1], '.', 1);
  note constant text := (
    select format('execute function note_stale_facts(%s)', string_agg(quote_literal(word), ', ' order by place))
      from regexp_split_to_table(array_to_string(subjects, '.'), '[.= ]+') with ordinality as words (word, place));
begin
  execute format('create trigger %s_update after update on %s for each row when ((%s) is distinct from (%s)) %s',
    name, source, regexp_replace(columns, '\w+', 'old.\&', 'g'), regexp_replace(columns, '\w+', 'new.\&', 'g'), note);
  if rows_that_count = 'false' then return; end if;
  execute format('create trigger %s_insert after insert on %s for each row when (%s) %s',
    name, source, replace(rows_that_count, 'row.', 'new.'), note);
  execute format('create trigger %s_delete after delete on %s for each row when (%s) %s',
    name, source, replace(rows_that_count, 'row.', 'old.'), note);
end $$;

-- A partner's commits take turns here, so each works from all that came before it. The turn is the last lock that a
-- transaction waits for, and so cannot be part of a deadlock.
-- The settings keep every step a look-up by index, although a table was small when it was last analysed.
create or replace function refresh_stale_facts() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp
  set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
  set plan_cache_mode = force_generic_plan as $$
declare
  noted record;
  ids uuid[];
begin
  -- The transaction's first note deals with all of them.
  perform from stale_facts
   where (transaction_id, value, subject, link) = (new.transaction_id, new.value, new.subject, new.link);
  if not found then return null; end if;

  for noted in
    with notes as (delete from stale_facts where transaction_id = new.transaction_id returning *)
    select partner, subject, link, array_agg(value) as links from notes
     group by partner, subject, link order by hashtext(partner::text)
  loop
    perform pg_advisory_xact_lock(hashtext('summaries'), hashtext(noted.partner::text));
    ids := noted.links;
    if noted.link <> 'id' then
      execute format('select array(select id from %I where partner_id = $1 and %I = any ($2))', noted.subject, noted.link)
        into ids using noted.partner, noted.links;
    end if;
    if cardinality(ids) > 0 then
      execute format('select %I($1)', noted.subject || '_refresh') using ids;
    end if;
  end loop;
  return null;
end $$;

create or replace function columns_of(target regclass, prefix text default '') returns text language sql stable
  return (select string_agg(prefix || quote_ident(attname), ', ' order by attnum)
            from pg_attribute where attrelid = target and attnum > 0 and not attisdropped and attname <> 'count');

-- For after a load that went round the triggers.
create or replace procedure rebuild_summary(subject text) language plpgsql as $$
begin
  execute format(
    'truncate %1$s_summary, %1$s_tally;
     insert into %1$s_summary select * from %1$s_facts;
     insert into %1$s_tally select %2$s, count(*) from %1$s_summary group by %2$s;
     analyze %1$s_summary, %1$s_tally',
    subject, columns_of((subject || '_tally')::regclass));
end $$;

-- Makes the summary of `subject` from its view of facts, which has `id`, `partner_id` and `created_at`. The view may also
-- have `search`, and `lapses_at`: the next moment at which time alone may change the row. It gives enums as text, which
-- unlike them can be looked up in an index under row-level security.
create or replace procedure keep_summary(subject text, tallied text, sorts text[] default '{}', nullable_sorts text[] default '{}')
  language plpgsql as $$
declare
  facts constant regclass := subject || '_facts';
  fields constant text[] := string_to_array(columns_of(facts), ', ');
  kept text;
  field text;
begin
  execute format(
    'create table %1$s_summary as table %1$s_facts with no data;
     create table %1$s_tally as select partner_id, %2$s, 0 as count from %1$s_facts with no data',
    subject, tallied);
  call rebuild_summary(subject);
  execute format(
    'alter table %1$s_summary add primary key (id);
     alter table %1$s_tally add unique nulls not distinct (partner_id, %2$s), set (fillfactor = 50)',
    subject, tallied);

  -- Staff may read them, and nobody may write them. The comment keeps them out of backups.
  foreach kept in array array[subject || '_summary', subject || '_tally'] loop
    execute format(
      'comment on table %1$s is ''derived'';
       alter table %1$s enable row level security;
       create policy staff_read on %1$s for select
         using (partner_id = (select current_partner_id() where current_customer_id() is null))',
      kept);
  end loop;

  foreach field in array sorts || nullable_sorts || '{created_at}' loop
    call index_sort((subject || '_summary')::regclass, field, field = any (nullable_sorts));
  end loop;
  -- For a filter that few rows pass. Its entries are nearly all alike, so it is small enough to read whole.
  execute format('create index on %s_summary (partner_id, %s)', subject, tallied);
  if 'search' = any (fields) then
    -- Each search reads all of the pending list, so it is kept short.
    execute format(
      'create index on %s_summary using gin (search gin_trgm_ops) with (gin_pending_list_limit = 256)', subject);
  end if;

  execute format($function$
    create function %1$s_refresh(ids uuid[]) returns void language plpgsql as $body$
    begin
      with fresh as materialized (select * from %1$s_facts where id = any (ids)),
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
    $function$, subject, tallied, columns_of(facts), columns_of(facts, 'excluded.'));

  if 'lapses_at' = any (fields) then
    -- Each lapsed row of the caller's comes twice: as it is stored with the count -1, and as it is now with 1.
    execute format($function$
      create index on %1$s_summary (lapses_at) where lapses_at is not null;
      create view %1$s_correction with (security_invoker = true) as select *, 0 as count from %1$s_summary;
      create function %1$s_lapsed() returns setof %1$s_correction
        language plpgsql stable rows 5 security definer set search_path = pg_catalog, public, pg_temp
        set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off
        set plan_cache_mode = force_generic_plan as $body$
      declare
        -- The offset keeps the planner to the index of lapses.
        ids constant uuid[] := array(
          select id from (select id, partner_id from %1$s_summary where lapses_at <= now() offset 0) as lapsed
           where partner_id = current_partner_id() and current_customer_id() is null);
      begin
        if cardinality(ids) = 0 then return; end if;
        return query select *, -1 from %1$s_summary where id = any (ids)
                     union all select *, 1 from %1$s_facts where id = any (ids);
      end $body$
      $function$, subject);
  end if;
end $$;

-- Has up to `most` lapsed rows of each summary refreshed, and says how many there were. Lists are exact without it.
create or replace function refresh_lapsed_facts(most integer) returns integer
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  subject text;
  noted integer;
  total integer := 0;
begin
  for subject in
    select substring(viewname from '(.*)_correction$') from pg_views
     where schemaname = 'public' and viewname ~ '_correction$'
  loop
    execute format(
      'insert into stale_facts (partner, subject, link, value)
       select partner_id, $1, ''id'', id from %I where lapses_at <= now() order by lapses_at limit $2',
      subject || '_summary') using subject, most;
    get diagnostics noted = row_count;
    total := total + noted;
  end loop;
  return total;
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

create or replace function next_moment(variadic moments timestamptz[]) returns timestamptz language plpgsql stable as $$
begin
  return (select min(moment) from unnest(moments) as moment where moment > now());
end $$;
