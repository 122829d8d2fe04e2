import { parseContactPhone, type ContactPhone } from '@patchbay/shared-api/rules';
import { isValidPhoneNumber } from 'libphonenumber-js';
import { bodyReader } from '../../core/http/validation';
import { NewCustomer } from '../../customers/schemas';
import type { PartnerSettings } from '../../identity/partner/schemas';
import { billingAddressFields, describeAddress, readAddress } from '../tables/address';
import { misread, type Cells, type Reading } from '../tables/Cells';
import type { Importer, Surroundings } from '../tables/Importer';
import { callingCode } from '../tables/number';
import {
  choice,
  companySuffix,
  customerType,
  digitsAsTyped,
  email,
  firstValue,
  flag,
  splitName,
} from '../tables/readings';
import { writeCustomers, type CustomerRow } from './writeCustomers';

const checkShape = bodyReader(NewCustomer);

const status = choice({ enabled: 'active', disabled: 'inactive', suspended: '', pending: '', deleted: '' });
const currency = choice({ USD: 'US dollar', CAD: 'Canadian dollar' });
const language = choice({ en: 'English,en-US,inglés', es: 'Spanish,es-US,español' });

/** The customer's country stands in for a calling code, if it has such a number: their contact may be elsewhere. */
function withCountry(national: string, statedCode: string | undefined, cells: Cells): string {
  const code = statedCode ?? cells.read('country', callingCode) ?? '1';
  const whole = `+${code} ${national.replace(/^0/, '')}`;
  return code !== '1' && (statedCode || isValidPhoneNumber(whole)) ? whole : national;
}

function readPhone(cells: Cells, { isExport }: Surroundings): Partial<ContactPhone> {
  const code = cells.read('calling_code', callingCode);
  const contact = cells.read('phone', (text) => {
    // Our own list holds the digits as they are stored.
    if (isExport && /^\d+$/.test(text)) return { phone: text, phone_extension: null };
    const typed = digitsAsTyped(firstValue(text));
    const parsed = parseContactPhone(/^(\+|00|011)/.test(typed) ? typed : withCountry(typed, code, cells));
    if (parsed) return parsed;
    throw misread(`"${text}" must be one phone number, such as (512) 555-0142 x12 or +44 20 7946 0123.`);
  });
  return contact
    ? { ...contact, phone_extension: cells.read('phone_extension', digitsAsTyped) ?? contact.phone_extension }
    : {};
}

const fullName: Reading<{ first_name: string; last_name: string }> = (text) => {
  const name = splitName(text);
  if (name) return name;
  throw misread('Must be a first and a last name.');
};

/** What the partner's own forms would fill in. Portal access is never assumed, because it sends mail. */
export function customerDefaults(
  settings: PartnerSettings,
): Required<Pick<NewCustomer, 'currency' | 'language' | 'timezone' | 'portal_access'>> {
  const { default_currency: currency, default_language: language, default_timezone: timezone } = settings;
  return { currency, language, timezone, portal_access: false };
}

function readBusinessName(cells: Cells): string | undefined {
  const name = cells.text('name') ?? '';
  if (cells.has('business_name') || !companySuffix.test(name)) return cells.text('business_name');
  cells.notices.push("The name is a company's, so it is also taken as the business name.");
  return name;
}

function readCustomer(cells: Cells, surroundings: Surroundings): CustomerRow | undefined {
  const { settings } = surroundings;
  const state = cells.read('status', status);
  if (state === 'deleted') {
    cells.notices.push('A deleted customer is left out.');
    return undefined;
  }
  const defaults = customerDefaults(settings);
  const business_name = readBusinessName(cells);
  const hasFullName = cells.has('name') && !cells.has('first_name') && !cells.has('last_name');
  const stated = {
    ...(hasFullName
      ? cells.read('name', fullName)
      : { first_name: cells.text('first_name'), last_name: cells.text('last_name') }),
    type: cells.read('type', customerType) ?? (business_name ? ('business' as const) : undefined),
    business_name,
    ...readPhone(cells, surroundings),
    currency: cells.read('currency', currency),
    language: cells.read('language', language),
    timezone: cells.text('timezone'),
    status: state,
    portal_access: cells.read('portal_access', flag),
  };
  const given = {
    ...stated,
    email: cells.read('email', email),
    type: stated.type ?? settings.default_type,
    currency: stated.currency ?? defaults.currency,
    language: stated.language ?? defaults.language,
    timezone: stated.timezone ?? defaults.timezone,
  };
  const profile = cells.check(
    () => checkShape(given),
    (field) => (hasFullName && /^(first|last)_name$/.test(field) ? 'name' : field),
  );
  const portal_access = stated.portal_access ?? defaults.portal_access;
  const address = readAddress(cells, settings.default_country, { isDefault: true, servesE911: false });
  return profile && { profile: { ...profile, portal_access }, address, stated };
}

export const customerImporter: Importer<CustomerRow> = {
  fields: {
    first_name: { aliases: 'first,given name,forename,contact first name,nombre', example: 'Ada' },
    last_name: { aliases: 'last,surname,family name,contact last name,apellido,apellidos', example: 'Núñez' },
    name: {
      aliases:
        'full name,contact,contact name,contact person,primary contact,customer name,customer,client name,client,display name',
      example: 'Ada Núñez',
      alternative: true,
    },
    email: {
      aliases:
        'email address,mail,customer email,contact email,primary email,main email,billing email,email 1 value,email 1,email address 1,work email,business email,home email,correo,correo electronico',
      required: true,
      example: 'ada@example.com',
    },
    type: { aliases: 'customer type,account type,tipo', example: 'business' },
    business_name: {
      aliases:
        'business,company,company name,organization,organization name,organization 1 name,organisation,default address company,empresa',
      example: 'Núñez Dental',
    },
    phone: {
      aliases:
        'phone number,telephone,telephone number,tel,contact phone,main phone,primary phone,work phone,business phone,mobile,mobile phone,mobile number,mobile phone number,cell,cell phone,home phone,company main phone,phone 1 value,phone 1,default address phone,telefono',
      example: '(512) 555-0142',
    },
    phone_extension: { aliases: 'phone ext,extension,ext', example: '12', alternative: true },
    calling_code: { aliases: 'phone country code,dialing code,dial code', example: '44', alternative: true },
    ...billingAddressFields,
    portal_access: { aliases: 'portal,web portal', example: 'no' },
    status: { example: 'enabled' },
    currency: { aliases: 'moneda', example: 'USD' },
    language: { aliases: 'idioma', example: 'en' },
    timezone: { aliases: 'tz,zona horaria', example: 'America/Chicago' },
  },
  reader: (surroundings) => (cells) => readCustomer(cells, surroundings),
  claims: ({ profile }) => [{ field: 'email', key: profile.email.toLowerCase() }],
  describe: ({ profile: { first_name, last_name, email, ...profile }, address }) => ({
    first_name,
    last_name,
    email,
    ...profile,
    ...describeAddress(address),
  }),
  write: writeCustomers,
};
