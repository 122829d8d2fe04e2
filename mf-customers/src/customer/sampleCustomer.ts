// What the API answers in this package's tests.
export const sampleAddress = {
  id: 'a1',
  street_num: '1100',
  street_name: 'Congress Ave',
  address_type: 'STE',
  address_type_num: '4',
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  country: 'US',
};

export const sampleCustomer = {
  id: 'c1',
  type: 'personal',
  status: 'enabled',
  first_name: 'Grace',
  last_name: 'Hopper',
  display_name: 'Grace Hopper',
  email: 'grace@mail.example',
  phone: null,
  account_number: '100042',
  balance: 0,
  currency: 'USD',
  language: 'en',
  timezone: 'US/Central',
  created_at: '2025-03-04T12:00:00Z',
};
