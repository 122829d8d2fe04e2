create view audit_log_facts with (security_invoker = true) as select id, partner_id, created_at, resource from audit_log;
call keep_summary('audit_log', 'resource');
