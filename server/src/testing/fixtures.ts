import type { Client } from './client';

export const street = {
  street_num: '500',
  street_name: 'Congress Ave',
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  country: 'US',
};

export const poBox = { ...street, street_num: 'PO Box', street_name: '12' };

let macsMade = 0;

/** MACs are unique across partners, so each test needs its own. */
export function freshMac() {
  return `0004F2${String(++macsMade).padStart(6, '0')}`;
}

let emailsMade = 0;

/** So are the addresses that people sign in with. */
export function freshEmail() {
  return `ada${++emailsMade}@mail.example`;
}

/** Sets things up through the API, as the staff member whose client this is. */
export function fixtures(staff: Client) {
  const customer = (profile = {}) =>
    staff.post('/v2/customers', {
      first_name: 'Ada',
      last_name: 'Núñez',
      email: freshEmail(),
      portal_access: true,
      ...profile,
    });

  const address = (customerId: string, fields = {}) =>
    staff.post(`/v2/customers/${customerId}/addresses`, { ...street, ...fields });

  const model = async (name = 'HT802') => (await staff.get(`/v2/device_models?model_name=${name}`)).data[0];

  /** A device with two ports, which come with it. */
  async function device(fields = {}) {
    const { data } = await staff.post('/v2/devices', {
      model_id: (await model()).id,
      macs: [freshMac()],
      ...fields,
    });
    return staff.get(`/v2/devices/${data[0].id}?embed=ports`);
  }

  const numberForSale = async (search = 'state=TX'): Promise<string> =>
    (await staff.get(`/v2/number_inventory?limit=1&${search}`)).data[0].phone_number;

  const number = async (search?: string) =>
    staff.post('/v2/phone_numbers', { phone_number: await numberForSale(search) });

  const line = async (customerId: string, fields: Record<string, unknown> = {}) =>
    staff.post(`/v2/customers/${customerId}/phone_lines`, {
      primary_number_id: fields.primary_number_id ?? (await number()).id,
      ...fields,
    });

  return { customer, address, model, device, numberForSale, number, line };
}
