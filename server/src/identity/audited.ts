import { audited, nameFrom, searchIn } from '../audit/audited';
import { changedOnly, choice, country, language, reference, time } from '../audit/fields';

export const customerTypes = { personal: 'Residential', business: 'Business' };

const role = choice('Role', {
  owner: 'Owner',
  support: 'Support',
  billing: 'Billing',
  read_only: 'Read-only',
});

export const identityRecords = [
  audited('partners', {
    kind: 'Reseller settings',
    noun: 'the settings of',
    name: nameFrom('name'),
    fields: {
      name: 'Name',
      initials: 'Initials',
      color: 'Colour',
      logo_id: changedOnly('Logo'),
      login_host: 'Sign-in host',
      login_host_proven: 'Sign-in host proven',
      support_email: 'Support e-mail',
      require_two_step: 'Two-step sign-in required',
      sales_email: 'Sales e-mail',
      keep_calls_days: 'Days that calls are kept',
      keep_recordings_days: 'Days that recordings are kept',
      subscriptions_enabled: 'Subscriptions',
      porting_enabled: 'Number porting',
      device_orders_enabled: 'Device orders',
      default_type: choice('Default customer type', customerTypes),
      default_currency: 'Default currency',
      default_language: language('Default language'),
      default_timezone: 'Default time zone',
      default_country: country('Default country'),
      default_state: 'Default state',
      default_portal_access: 'Portal access by default',
      random_voicemail_pin: 'Random voicemail PINs',
      notification_emails: 'Notification addresses',
      notification_events: choice('Notifications', {
        new_customer: 'New customer',
        number_bought: 'Number bought',
        port_order: 'Port order',
        device_order: 'Device order',
      }),
    },
  }),
  audited('users', {
    kind: 'Users',
    noun: 'user',
    name: nameFrom('email'),
    link({ id, customer_id, is_business_user }) {
      if (!customer_id) return { page: 'team', id };
      return { page: is_business_user ? 'business_users' : 'customer', id: customer_id };
    },
    search: searchIn('users', 'email', 'first_name', 'last_name'),
    fields: {
      first_name: 'First name',
      last_name: 'Last name',
      email: 'E-mail',
      password_hash: 'Password',
      role,
      read_only: 'Read-only',
      phone_line_id: reference('Line', 'phone_lines'),
      user_group_id: reference('User group', 'user_groups'),
      timezone: 'Time zone',
      language: language('Language'),
      invited: 'Invited',
      self_registered: 'Registered themselves',
      is_office_admin: "Office's administrator",
      is_business_user: null,
      signs_in: null,
    },
  }),
  audited('api_keys', {
    kind: 'API keys',
    noun: 'the API key',
    seenWith: 'team.view',
    name: nameFrom('name'),
    search: searchIn('api_keys', 'name'),
    fields: {
      name: 'Name',
      role,
      expires_at: time('Expires'),
      read_only: 'Read-only',
      ending: 'Ends in',
      created_by: null,
      token_hash: null,
      last_used_at: null,
    },
  }),
];
