import {
  colorPattern,
  countryCodes,
  limits,
  notificationEvents,
  partnerLimits,
  retentionLimits,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { email, nullable, object, oneOf, partial, text } from '../../core/schema';

const keptDays = (minimum: number) =>
  nullable(
    Type.Integer({
      minimum,
      maximum: retentionLimits.most,
      description: 'Older ones are erased within hours. Null keeps them for good',
    }),
  );

const editable = {
  name: text(limits.name),
  initials: text(partnerLimits.initials),
  color: nullable(Type.String({ pattern: colorPattern.source, examples: ['#0f766e'] })),
  login_host: nullable(text(partnerLimits.host)),
  support_email: nullable(email()),
  default_type: oneOf(['personal', 'business']),
  default_currency: oneOf(['USD', 'CAD']),
  default_language: oneOf(['en', 'es']),
  default_timezone: Type.String({ format: 'time-zone' }),
  default_country: oneOf<string>(countryCodes),
  default_state: nullable(text(limits.name)),
  default_portal_access: Type.Boolean(),
  random_voicemail_pin: Type.Boolean(),
  notification_emails: Type.Array(email(), { maxItems: partnerLimits.recipients }),
  notification_events: Type.Array(oneOf(notificationEvents), { uniqueItems: true }),
  subscriptions_enabled: Type.Boolean(),
  porting_enabled: Type.Boolean(),
  device_orders_enabled: Type.Boolean(),
  require_two_step: Type.Boolean({
    description: 'Of staff. Whoever lacks it must set it up before anything else',
  }),
  sales_email: nullable(email()),
  keep_calls_days: keptDays(retentionLimits.leastForCalls),
  keep_recordings_days: keptDays(retentionLimits.leastForRecordings),
};

export const LogoUrl = nullable(Type.String({ description: "Relative to the API's origin" }));

export const PartnerSettings = object({
  ...editable,
  logo_url: LogoUrl,
  login_host_proven: Type.Boolean({ description: 'Until it is, `login_host` has no effect' }),
  login_host_record: nullable(
    object(
      { type: oneOf(['TXT']), name: Type.String(), value: Type.String() },
      { description: 'The DNS record that proves `login_host`' },
    ),
  ),
});
export type PartnerSettings = Static<typeof PartnerSettings>;

export const PartnerChanges = partial(editable);
export type PartnerChanges = Static<typeof PartnerChanges>;
