-- Mail that is queued in words now says their language. Until now that was the reseller's default.
update jobs set payload = payload || jsonb_build_object('language', partners.default_language)
  from partners
 where partners.id = jobs.partner_id
   and kind in ('identity.notification', 'identity.emergency_alert', 'mail device order');
