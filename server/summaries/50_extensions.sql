-- It also serves the lists of ring groups and of bridges, which have their extensions' ids.
create view extensions_facts with (security_invoker = true) as
  select entry.id, entry.partner_id, entry.customer_id, entry.created_at, entry.updated_at, kind, entry.phone_line_id,
         entry.extension, entry.display_name, omit, "desc", entry.search,
         customers.display_name as customer_name, line.number, presence,
         coalesce(is_registered, false) as is_registered
    from extensions as entry
    join customers on customers.id = entry.customer_id
    left join phone_lines_facts as line on line.id = entry.phone_line_id;
call keep_summary('extensions', 'kind, is_registered, presence', '{extension, display_name, customer_name}');
do $$
declare
  kind text;
  field text;
begin
  foreach kind in array '{ring_group, bridge}'::text[] loop
    foreach field in array '{extension, display_name, customer_name}'::text[] loop
      call index_sort('extensions_summary', field, only_where => format('kind = %L', kind));
    end loop;
  end loop;
end $$;
