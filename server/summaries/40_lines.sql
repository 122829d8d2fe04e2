-- Whether a line is in a call changes too often for a summary, so the resource's `state` adds that to `presence`.
create view phone_lines_facts with (security_invoker = true) as
  select lines.id, lines.partner_id, lines.customer_id, lines.created_at, lines.updated_at, lines.status, mode,
         call_paths, outbound_caller_id_mode, outbound_caller_id, do_not_disturb, block_anonymous, call_screen,
         record_inbound, record_outbound, record_ondemand, announce_recording, international_calling, premium_calling,
         enhanced_caller_id, ringback_region, default_area_code, sip_force_contact, sip_sticky_contact,
         sip_force_ping, sip_force_expires, sip_force_expires_value, sip_media_handling, incoming_fax_mode,
         fax_emails, incoming_fax_notify_by_email, incoming_fax_notify_by_email_attach,
         incoming_fax_notify_by_portal, incoming_fax_mode_machine_sf, incoming_fax_mode_machine_t38,
         incoming_fax_mode_machine_t38_reinvite, outgoing_fax_web_enabled, outgoing_fax_email2fax,
         outgoing_fax_machine, outgoing_fax_machine_sf, outgoing_fax_machine_t38,
         outgoing_fax_machine_t38_reinvite, outgoing_fax_machine_disable_ecm, unconfirmed_settings,
         features || jsonb_build_object('e911', coalesce(e911enabled, false)) as features,
         names.name, names.extension, names.label,
         customers.display_name as customer_name, customers.type as customer_type, customers.status as customer_status,
         main.id as primary_number_id, number, number_display, cnam, e911address_id, e911_error,
         coalesce(e911enabled, false) as e911enabled, coalesce(e911_status, 'disabled') as e911_status,
         lines.status = 'enabled' and coalesce(e911_status in ('disabled', 'failed'), not is_placed_otherwise(lines.id))
           as lacks_e911,
         is_registered, case when is_registered then 'registered' else 'offline' end as presence,
         concat_ws(' ', number, search_key(customers.display_name), search_key(names.name), names.extension) as search
    from phone_lines as lines
    join customers on customers.id = lines.customer_id
    left join line_names as names on names.id = lines.id
    left join phone_numbers as main on main.phone_line_id = lines.id and usage = 'primary_number',
    lateral (select exists (select from ports where phone_line_id = lines.id and registered_until is not null offset 0)
                 or exists (select from line_accounts where id = lines.id and registered_until is not null offset 0)
                 or exists (select from softphones where phone_line_id = lines.id and registered_until is not null offset 0)
                 as is_registered) as phones
   where customers.status <> 'deleted';
call keep_summary('phone_lines', 'status, mode, customer_type, lacks_e911, is_registered, presence',
  '{customer_name, mode, status, presence, e911_status}', '{number, name}');
