import type { Customer, NewCustomer, PartnerSettings } from '@patchbay/shared-api';
import { isEmail, showContactPhone } from '@patchbay/shared-api/rules';
import { filledLabels } from '@patchbay/shared-ui/forms';
import { object, string, type AnyObjectSchema } from 'yup';
import type { Texts } from '../texts';
import { phoneBody, phoneSchema } from './contactPhone';

export interface ProfileValues extends Pick<
  Customer,
  | 'type'
  | 'first_name'
  | 'last_name'
  | 'email'
  | 'currency'
  | 'language'
  | 'timezone'
  | 'portal_access'
  | 'labels'
> {
  business_name: string;
  phone: string;
}

export function newProfile(settings: PartnerSettings): ProfileValues {
  return {
    type: settings.default_type,
    first_name: '',
    last_name: '',
    business_name: '',
    email: '',
    phone: '',
    currency: settings.default_currency,
    language: settings.default_language,
    timezone: settings.default_timezone,
    portal_access: settings.default_portal_access,
    labels: [],
  };
}

export function profileOf(customer: Customer): ProfileValues {
  const { type, first_name, last_name, email, currency, language, timezone, portal_access, labels } =
    customer;
  return {
    type,
    first_name,
    last_name,
    email,
    currency,
    language,
    timezone,
    portal_access,
    labels,
    business_name: customer.business_name ?? '',
    phone: showContactPhone(customer),
  };
}

export function profileSchema(t: Texts): AnyObjectSchema {
  return object({
    first_name: string().trim().required(t('profile.firstNameRequired')),
    last_name: string().trim().required(t('profile.lastNameRequired')),
    email: string()
      .trim()
      .required(t('profile.emailRequired'))
      .test('email', t('profile.emailInvalid'), (email) => !email || isEmail(email)),
    phone: phoneSchema(t),
  });
}

export function profileBody(values: ProfileValues): NewCustomer {
  return {
    ...values,
    first_name: values.first_name.trim(),
    last_name: values.last_name.trim(),
    business_name: values.business_name.trim() || null,
    email: values.email.trim(),
    ...phoneBody(values.phone),
    labels: filledLabels(values.labels),
  };
}
