-- The notes in stale_facts outlive their transaction, and the summaries are refreshed from them afterwards.
drop trigger refresh on stale_facts;
drop function refresh_stale_facts, refresh_lapsed_facts, note_stale_facts cascade;
drop procedure feed_summaries, keep_summary, rebuild_summary;

-- Also for a migration that changes a column which a summary reads, or rows which have no feed.
create or replace procedure drop_summaries() language plpgsql as $$
declare
  statement text;
begin
  for statement in
    select format('drop function %s cascade', tgfoid::regproc) from pg_trigger where tgname ~ '^feed_.*_summary$'
    union all
    select format(
             'drop view if exists %1$s_facts cascade; drop table %1$s_summary, %1$s_tally cascade; drop function %1$s_refresh',
             substring(tablename from '(.*)_summary$'))
      from pg_tables where schemaname = 'public' and tablename ~ '_summary$'
  loop
    execute statement;
  end loop;
  delete from stale_facts;
  -- It holds the checksum of the files that they were made from.
  comment on table stale_facts is null;
end $$;

call drop_summaries();
drop function next_moment;
