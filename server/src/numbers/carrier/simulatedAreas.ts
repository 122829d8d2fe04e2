export interface Area {
  area_code: string;
  city: string;
  state: string;
  country: string;
  lata: string;
}

const us: [area_code: string, city: string, state: string, lata: string][] = [
  ['512', 'Austin', 'TX', '558'],
  ['214', 'Dallas', 'TX', '552'],
  ['713', 'Houston', 'TX', '560'],
  ['210', 'San Antonio', 'TX', '566'],
  ['817', 'Fort Worth', 'TX', '552'],
  ['915', 'El Paso', 'TX', '540'],
  ['212', 'New York', 'NY', '132'],
  ['312', 'Chicago', 'IL', '358'],
  ['213', 'Los Angeles', 'CA', '730'],
  ['415', 'San Francisco', 'CA', '722'],
  ['619', 'San Diego', 'CA', '732'],
  ['206', 'Seattle', 'WA', '674'],
  ['503', 'Portland', 'OR', '672'],
  ['303', 'Denver', 'CO', '656'],
  ['602', 'Phoenix', 'AZ', '666'],
  ['404', 'Atlanta', 'GA', '438'],
  ['305', 'Miami', 'FL', '460'],
  ['617', 'Boston', 'MA', '128'],
  ['215', 'Philadelphia', 'PA', '228'],
  ['202', 'Washington', 'DC', '236'],
  ['313', 'Detroit', 'MI', '340'],
  ['612', 'Minneapolis', 'MN', '628'],
  ['615', 'Nashville', 'TN', '470'],
  ['504', 'New Orleans', 'LA', '490'],
  ['405', 'Oklahoma City', 'OK', '536'],
  ['314', 'St. Louis', 'MO', '520'],
];

const canada: [area_code: string, city: string, state: string][] = [
  ['416', 'Toronto', 'ON'],
  ['514', 'Montreal', 'QC'],
  ['604', 'Vancouver', 'BC'],
  ['403', 'Calgary', 'AB'],
];

/** Real area codes, each with its main city. All of Canada counts as LATA 888. */
export const simulatedAreas: Area[] = [
  ...us.map(([area_code, city, state, lata]) => ({ area_code, city, state, country: 'US', lata })),
  ...canada.map(([area_code, city, state]) => ({ area_code, city, state, country: 'CA', lata: '888' })),
];

export const tollFreeCodes = ['800', '833', '844', '855', '866', '877', '888'];
