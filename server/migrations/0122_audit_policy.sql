-- Older servers can keep running.

-- It says what it always did, in the form of the tenant policy. The planner took the other for one that few rows pass,
-- and sorted the whole log for its first page.
alter policy tenant_reads on audit_log using (
  partner_id = (select current_partner_id())
  and case when current_customer_id() is null then true else user_id = current_user_id() end);
