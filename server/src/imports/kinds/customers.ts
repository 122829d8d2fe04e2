import { bodyReader } from '../../core/http/validation';
import { addCustomers, customersByEmail, type Newcomer } from '../../customers/addCustomers';
import { NewCustomer } from '../../customers/schemas';
import type { PartnerSettings } from '../../identity/partner/schemas';
import { billingAddressFields, describeAddress, readAddress } from '../tables/address';
import { misread, type Cells, type Reading } from '../tables/Cells';
import type { Importer } from '../tables/Importer';
import {
  choice,
  companySuffix,
  customerType,
  digitsAsTyped,
  email,
  flag,
  splitName,
} from '../tables/readings';

const checkShape = bodyReader(NewCustomer);

const status = choice({ enabled: 'active', disabled: 'inactive', suspended: '', pending: '', deleted: '' });
const currency = choice({ USD: 'US dollar', CAD: 'Canadian dollar' });
const language = choice({ en: 'English,en-US,inglés', es: 'Spanish,es-US,español' });

const contactPhone: Reading<string> = (text) => {
  const typed = digitsAsTyped(text);
  if (!/^[\d\s()+./\p{Pd}]+$/u.test(typed)) throw misread(`"${text}" must be one phone number, and no more.`);
  return typed.replace(/\D/g, '').replace(/^1(?=\d{10}$)/, '');
};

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

function readCustomer(cells: Cells, settings: PartnerSettings): Newcomer | undefined {
  const state = cells.read('status', status);
  if (state === 'deleted') {
    cells.notices.push('A deleted customer is left out.');
    return undefined;
  }
  const defaults = customerDefaults(settings);
  const business_name = readBusinessName(cells);
  const hasFullName = cells.has('name') && !cells.has('first_name') && !cells.has('last_name');
  const given = {
    ...(hasFullName
      ? cells.read('name', fullName)
      : { first_name: cells.text('first_name'), last_name: cells.text('last_name') }),
    email: cells.read('email', email),
    type: cells.read('type', customerType) ?? (business_name ? 'business' : settings.default_type),
    business_name,
    phone: cells.read('phone', contactPhone),
    currency: cells.read('currency', currency) ?? defaults.currency,
    language: cells.read('language', language) ?? defaults.language,
    timezone: cells.text('timezone') ?? defaults.timezone,
    status: state,
  };
  const profile = cells.check(
    () => checkShape(given),
    (field) => (hasFullName && /^(first|last)_name$/.test(field) ? 'name' : field),
  );
  const portal_access = cells.read('portal_access', flag) ?? defaults.portal_access;
  const address = readAddress(cells, settings.default_country, { isDefault: true, servesE911: false });
  return profile && { profile: { ...profile, portal_access }, address };
}

export const customerImporter: Importer<Newcomer> = {
  fields: {
    first_name: { aliases: 'first,given name,forename,contact first name,nombre', example: 'Ada' },
    last_name: { aliases: 'last,surname,family name,contact last name,apellido,apellidos', example: 'Núñez' },
    name: {
      aliases:
        'full name,contact,contact name,contact person,primary contact,customer name,customer,client name,client',
      example: 'Ada Núñez',
      alternative: true,
    },
    email: {
      aliases:
        'email address,mail,customer email,contact email,primary email,main email,billing email,correo,correo electronico',
      required: true,
      example: 'ada@example.com',
    },
    type: { aliases: 'customer type,account type,tipo', example: 'business' },
    business_name: {
      aliases: 'business,company,company name,organization,organization name,organisation,empresa',
      example: 'Núñez Dental',
    },
    phone: {
      aliases:
        'phone number,telephone,telephone number,tel,contact phone,main phone,primary phone,work phone,business phone,mobile,mobile phone,cell,cell phone,telefono',
      example: '(512) 555-0142',
    },
    ...billingAddressFields,
    portal_access: { aliases: 'portal,web portal', example: 'no' },
    status: { example: 'enabled' },
    currency: { aliases: 'moneda', example: 'USD' },
    language: { aliases: 'idioma', example: 'en' },
    timezone: { aliases: 'tz,zona horaria', example: 'America/Chicago' },
  },
  batchSize: 250,
  reader:
    ({ settings }) =>
    (cells) =>
      readCustomer(cells, settings),
  claims: ({ profile }) => [{ field: 'email', key: profile.email.toLowerCase() }],
  describe: ({ profile, address }) => ({ ...profile, ...describeAddress(address) }),
  async write(tx, items, { note }) {
    const known = await customersByEmail(
      tx,
      items.map(({ profile }) => profile.email),
    );
    const fresh = items.filter(({ profile }) => !known.has(profile.email));
    await addCustomers(tx, fresh);
    for (const item of fresh)
      if (item.profile.portal_access) note(item, 'The customer is sent a welcome mail.');
    return fresh;
  },
};
