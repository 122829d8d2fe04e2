-- The summaries are defined in server/summaries, and are made from there once the migrations have run.

-- Also for a migration that changes a column which a summary reads, or rows which have no feed.
create procedure drop_summaries() language plpgsql as $$
declare
  statement text;
begin
  for statement in
    select format('drop trigger %I on %s', tgname, tgrelid::regclass) from pg_trigger
     where tgfoid = 'note_stale_facts'::regproc
    union all
    select format(
             'drop view if exists %1$s_facts cascade; drop table %1$s_summary, %1$s_tally cascade; drop function %1$s_refresh',
             substring(tablename from '(.*)_summary$'))
      from pg_tables where schemaname = 'public' and tablename ~ '_summary$'
  loop
    execute statement;
  end loop;
  -- It holds the checksum of the files that they were made from.
  comment on table stale_facts is null;
end $$;

call drop_summaries();
