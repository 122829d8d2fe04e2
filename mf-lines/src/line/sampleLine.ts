// What the API answers in this package's tests.
export const sampleLine = {
  id: 'l1',
  customer_id: 'c1',
  customer_name: 'Grace Hopper',
  customer_status: 'enabled',
  name: null,
  extension: null,
  label: '(512) 555-0142',
  number_display: '(512) 555-0142',
  emergency_number: '15125550142',
  may_present_number: true,
  mode: 'voice_fax',
  status: 'enabled',
  state: 'registered',
  e911_status: 'active',
  e911_error: null,
  created_at: '2025-03-04T12:00:00Z',
};
