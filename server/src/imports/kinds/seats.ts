import { limits } from '@patchbay/shared-api/rules';
import { bodyReader } from '../../core/http/validation';
import type { Newcomer } from '../../customers/addCustomers';
import { NewExtension } from '../../extensions/schemas';
import { describeAddress, readAddress, serviceAddressFields } from '../tables/address';
import { misread, type Cells } from '../tables/Cells';
import { plain } from '../tables/headers';
import type { Claim, Importer, Surroundings } from '../tables/Importer';
import { numberFields, readNumber } from '../tables/number';
import { atMost, customerType, digitsAsTyped, email, splitName, wholeNumber } from '../tables/readings';
import { customerDefaults } from './customers';
import { describePhone, phoneFields, readPhone } from './devices';
import { ownerField } from './owners';
import { seatCustomer } from './seatCustomer';
import { writeSeats, type Seat } from './writeSeats';

const checkExtension = bodyReader(NewExtension);
const name = atMost(limits.name);

function readName(cells: Cells): string | undefined {
  if (cells.has('name') || !cells.has('first_name')) return cells.require('name', name);
  return cells.read('first_name', (first) => name(`${first} ${cells.text('last_name') ?? ''}`.trim()));
}

function readPort(cells: Cells, { models }: Surroundings): Seat['phone'] {
  if (!cells.has('mac') && !cells.has('model')) return undefined;
  const phone = readPhone(cells, models);
  const port = cells.read('port', (text) => {
    const [number, most] = [wholeNumber(text), phone?.model.total_ports ?? Infinity];
    if (number >= 1 && number <= most) return number;
    throw misread(phone ? `The ports of this model are 1 to ${most}.` : 'Ports are counted from 1.');
  });
  return phone && { ...phone, port: port ?? 1 };
}

function readAccount(cells: Cells): Seat['account'] {
  if (!cells.has('sip_username') && !cells.has('sip_password')) return undefined;
  const user_id = cells.require('sip_username', digitsAsTyped);
  const password = cells.require('sip_password', String);
  if (password && password.length < 12) cells.notices.push('The SIP password is short. Reissue it soon.');
  return user_id && password ? { user_id, password } : undefined;
}

function readUser(cells: Cells, seatName = ''): Seat['user'] {
  return cells.read('user_email', (text) => {
    const person =
      cells.has('first_name') && cells.has('last_name')
        ? { first_name: cells.text('first_name') ?? '', last_name: cells.text('last_name') ?? '' }
        : splitName(seatName);
    if (!cells.has('extension')) throw misread('A user needs an extension.');
    if (!person) throw misread('A user needs a first and a last name.');
    return { ...person, email: email(text) };
  });
}

/** The first of a customer's seats says who they are. */
function newcomer(
  cells: Cells,
  { settings }: Surroundings,
  seat: Omit<Seat, 'newcomer' | 'isFirst'>,
): Newcomer | undefined {
  const identity = seatCustomer({
    seatName: seat.name,
    hasExtension: seat.extension !== undefined,
    customerName: cells.read('customer_name', name),
    businessName: cells.read('business_name', name),
    type: cells.read('customer_type', customerType),
  });
  return identity && { profile: { ...customerDefaults(settings), ...identity, email: seat.customer_email } };
}

function seatReader(surroundings: Surroundings): (cells: Cells) => Seat | undefined {
  const customers = new Map<string, Pick<Seat, 'newcomer'>>();
  const emailsByCompany = new Map<string, string>();
  return (cells) => {
    const customer_email = cells.require('customer_email', email);
    const hasNumber = cells.has('number') || !cells.has('extension');
    const number = hasNumber ? readNumber(cells, surroundings) : undefined;
    const seatName = readName(cells);
    const extension = cells.read('extension', (text) => digitsAsTyped(text).replace(/^(x|ext\.?) ?/i, ''));
    if (extension && seatName) {
      const entry = { extension, display_name: seatName };
      cells.check(
        () => checkExtension(entry),
        (field) => field.replace('display_', ''),
      );
    }
    const details = {
      extension,
      phone: readPort(cells, surroundings),
      address: readAddress(cells, surroundings.settings.default_country, {
        isDefault: false,
        servesE911: true,
      }),
      account: readAccount(cells),
      user: readUser(cells, seatName),
    };
    if (!customer_email || (hasNumber && !number) || !seatName) return undefined;

    const company = plain(cells.text('business_name') ?? cells.text('customer_name') ?? '');
    const seat = { ...details, customer_email, company, number, name: seatName };
    const key = customer_email.toLowerCase();
    if (company && !emailsByCompany.has(company)) emailsByCompany.set(company, key);
    if (company && emailsByCompany.get(company) !== key)
      cells.notices.push(
        "An earlier row gives this customer name another e-mail address, so they are two customers. Give each seat its customer's address, not its user's.",
      );
    const isFirst = !customers.has(key);
    const customer = customers.get(key) ?? { newcomer: newcomer(cells, surroundings, seat) };
    customers.set(key, customer);
    return { ...seat, ...customer, isFirst };
  };
}

function claims({ customer_email, number, extension, phone, account, user }: Seat): Claim[] {
  const customer = customer_email.toLowerCase();
  return [
    ...(number ? [{ field: 'number', key: number.number }] : []),
    ...(extension ? [{ field: 'extension', key: `${customer} ${extension}` }] : []),
    ...(phone
      ? [
          { field: 'mac', key: phone.mac, value: `${customer} ${phone.model.id}` },
          { field: 'mac', key: `${phone.mac} port ${phone.port}` },
        ]
      : []),
    ...(user ? [{ field: 'user_email', key: user.email.toLowerCase() }] : []),
    ...(account ? [{ field: 'sip_username', key: account.user_id.toLowerCase() }] : []),
  ];
}

export const seatImporter: Importer<Seat> = {
  fields: {
    customer_email: { ...ownerField, required: true },
    customer_name: { aliases: 'customer,account name,client,cliente', example: 'Núñez Dental' },
    business_name: {
      aliases: 'company,company name,business,organization,empresa',
      example: 'Núñez Dental',
      alternative: true,
    },
    customer_type: { aliases: 'account type', example: 'business' },
    name: { aliases: 'seat,seat name,full name,display name,user,employee,nombre', example: 'Ada Núñez' },
    first_name: { aliases: 'first,given name', example: 'Ada', alternative: true },
    last_name: { aliases: 'last,surname,family name', example: 'Núñez', alternative: true },
    extension: { aliases: 'ext,extn,extension number,ext number', example: '101' },
    user_email: {
      aliases: 'user email address,seat email,employee email,login email',
      example: 'ada.nunez@example.com',
    },
    ...numberFields,
    ...phoneFields,
    port: { aliases: 'port number,device port,line key,puerto', example: '1' },
    ...serviceAddressFields,
    sip_username: { aliases: 'sip user,sip user id,auth user,auth id,username', example: 'nunez101' },
    sip_password: { aliases: 'sip pass,sip secret,secret,password', example: 'Xk29vPq7Lm40', secret: true },
  },
  renamed: {
    macs: 'mac',
    ports: 'mac',
    primary_number_id: 'number',
    e911address_id: 'street',
    street_name: 'street',
    user_id: 'sip_username',
    password: 'sip_password',
    email: 'user_email',
  },
  reader: seatReader,
  claims,
  describe: ({ customer_email, name, extension, number, phone, address, account, user }) => ({
    customer_email,
    name,
    extension,
    user_email: user?.email,
    number: number?.number_display,
    ...(phone && { ...describePhone(phone), port: phone.port }),
    ...describeAddress(address),
    sip_username: account?.user_id,
  }),
  write: writeSeats,
};
