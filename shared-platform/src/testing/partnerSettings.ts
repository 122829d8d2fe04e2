import type { PartnerSettings } from '@patchbay/shared-api';

/** A new partner's. */
export const partnerSettings: PartnerSettings = {
  name: 'Acme Voice',
  initials: 'AV',
  color: null,
  logo_url: null,
  login_host: null,
  login_host_proven: false,
  login_host_record: null,
  support_email: null,
  default_type: 'personal',
  default_currency: 'USD',
  default_language: 'en',
  default_timezone: 'US/Central',
  default_country: 'US',
  default_state: 'TX',
  default_portal_access: true,
  random_voicemail_pin: true,
  notification_emails: [],
  notification_events: [],
  subscriptions_enabled: true,
  porting_enabled: true,
  device_orders_enabled: true,
  sales_email: null,
  keep_calls_days: null,
  keep_recordings_days: null,
};
